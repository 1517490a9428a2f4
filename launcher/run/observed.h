#pragma once

#include <string>
#include <vector>

#include "profiles/find.h"
#include "profiles/learn/learn.h"

namespace stashbase::launcher {

// What runs asked of the network, for profiles::learn::propose().
struct Observed {
  std::vector<std::string> sessions;
  profiles::Selection selection;  // finds `text`
  profiles::Folders folders;      // with the runs' working folder
  profiles::ProfileText text;
  profiles::Profile profile;               // with the runs' layers
  std::vector<profiles::learn::Use> uses;  // each once
  std::vector<std::string> notes;          // printable sentences on what could not be read
};

// Each of `sessions` is the id of a run or of one of its events; with none, it is the latest run in
// the working folder. Without `profile`, it is the one that the runs used. Throws std::exception
// with the fix.
Observed observe(const profiles::Folders& folders, std::vector<std::string> sessions,
                 const profiles::ProfileText* profile = nullptr);

}  // namespace stashbase::launcher
