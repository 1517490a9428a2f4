#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/live/control.h"
#include "profiles/folders.h"

// From a denied or held request to the narrowest rule that allows it. Failures throw
// std::runtime_error with the fix.
namespace stashbase::launcher::live {

enum class Scope {
  kProfile,  // saved, in the profile that the request's run used
  kRun,      // for that run alone, which must still be going
};

struct Proposal {
  std::string id;  // the event's, or the held request's
  Scope scope = Scope::kProfile;
  std::string request;         // "POST api.github.com:443/gists"; printable
  std::filesystem::path file;  // where it would be saved; for a built-in, the user's new copy
  std::string before;          // the whole text
  std::string after;           // the same as `before` if the request is allowed already
  // What the user must not overlook: a new destination for a secret, a deny that gives way.
  std::vector<std::string> cautions;

  // For accept().
  std::string event;  // its line of the audit log
};

// Changes nothing. `id` is an event's or a held request's; empty for the latest denied request.
Proposal propose(const profiles::Folders& folders, std::string_view id,
                 Scope scope = Scope::kProfile);

// Call it once the user has seen the proposal. Throws if the text is no longer `before`.
std::vector<Reloaded> accept(const profiles::Folders& folders, const Proposal& proposal);

}  // namespace stashbase::launcher::live
