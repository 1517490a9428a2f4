#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "profiles/find.h"

// From the requests of a run to a profile for the next; docs/learn.md has the rules. Nothing here
// touches a file. launcher/run/observed.h reads the requests from the audit log.
namespace stashbase::profiles::learn {

// A request as the audit log has it. An agent chose every text.
struct Use {
  std::string scheme;
  std::string host;
  std::string port;
  std::vector<std::string> methods;  // its own, then the overrides; none for raw TCP
  std::string path;
  std::vector<std::string> operations;
  std::vector<std::string> resources;  // one for each operation
  std::vector<std::string> secrets;
  bool other_credential = false;
  std::string denial;  // the reason's code; empty if the policy let it through

  auto operator<=>(const Use&) const = default;
};

struct Options {
  bool tighten = false;  // replace the grants of whole hosts by what was used of them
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
  std::vector<Omission> left_out;     // denied requests that stay denied; the first hundred
  std::size_t more_left_out = 0;
};

// Throws InvalidProfile, or std::runtime_error with the fix.
Proposal propose(const ProfileText& profile, const std::vector<Use>& uses, const Options& options,
                 const Folders& folders);

}  // namespace stashbase::profiles::learn
