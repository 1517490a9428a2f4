#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "policy/request.h"
#include "profiles/find.h"

// From the requests of a run to a profile for the next; docs/learn.md has the rules. Nothing here
// touches a file. launcher/run/observed.h reads the requests from the audit log.
namespace stashbase::profiles::learn {

// An agent chose every text in it.
struct Use {
  policy::Request request;
  std::string denial;  // the reason's code; empty if the policy let it through
};

struct Options {
  bool tighten = false;              // replace the grants of whole hosts by what was used of them
  std::vector<std::string> secrets;  // those that may be given new destinations
};

struct Proposal {
  struct Omission {
    std::string request;
    std::string reason;  // a sentence
  };
  // The same as the profile's if there is nothing to propose. All other texts are printable.
  std::string text;
  std::vector<std::string> cautions;  // sentences on what the user must not overlook
  std::vector<Omission> left_out;     // requests that the proposal denies; the first hundred
  std::size_t more_left_out = 0;
};

// `profile` is `text` as a run has it, with its layers. Throws std::exception with the fix.
Proposal propose(const ProfileText& text, const Profile& profile, const std::vector<Use>& uses,
                 const Options& options, const Folders& folders);

}  // namespace stashbase::profiles::learn
