#pragma once

#include <string>
#include <vector>

#include "policy/request.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// One edit of a profile's text.
struct Change {
  enum class Kind {
    kAppend,       // add `toml` at the end
    kInsertAbove,  // add `toml` above the rule at `origin`
    kRemove,       // remove the rule at `origin`: it is a deny that no rule can override
    kUseHttps,     // no edit helps: a secret does not leave this machine in cleartext
  };
  Kind kind;
  policy::Origin origin;
  std::string toml;
  std::vector<policy::HostPattern> hosts;  // of what kRemove removes: a line may list several

  // What to do, as a sentence that `toml` follows.
  std::string instruction() const;
};

// The changes that together allow `request`, and as little else as a profile can say. Empty if it
// is allowed already, or if no profile can allow it.
std::vector<Change> suggest(const Profile& profile, policy::Request request);

}  // namespace stashbase::profiles
