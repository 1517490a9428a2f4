#pragma once

#include <boost/json/object.hpp>
#include <string>
#include <vector>

#include "launcher/cli/command.h"
#include "profiles/find.h"

// What the commands share that change a profile.
namespace stashbase::cli {

struct Offer {
  profiles::Selection selection;
  profiles::ProfileText profile;  // as it was found
  std::string text;
  std::string cause;                  // for the history
  std::vector<std::string> cautions;  // printable sentences
  bool absent = false;                // the file is gone, and is to be made again
};

Option yes_option();

// Shows the change, and saves it with --yes or if the user agrees at the terminal. With --json it
// prints `result` and its own keys. Returns the exit status: 1 if a change was not accepted.
int offer(const Offer& change, const Arguments& arguments, const profiles::Folders& folders,
          boost::json::object result = {});

}  // namespace stashbase::cli
