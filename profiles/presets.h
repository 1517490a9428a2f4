#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/policy.h"

namespace stashbase::profiles {

// What one tool or service needs. It only allows, so it never takes away what a profile grants.
struct Preset {
  // What the rule's hosts do with a credential.
  enum class Key {
    kNever,     // a secret that names the preset does not go there
    kOptional,  // they serve more with one
    kRequired,  // they serve nothing without one
  };
  struct Entry {
    policy::Rule rule;
    Key key = Key::kNever;
  };

  std::string_view name;
  std::string summary;
  std::string_view text;
  std::vector<Entry> entries;

  // For a secret's `presets`: where that secret may go.
  std::vector<policy::Rule> secret_rules() const;
  // For a profile's `presets`. The hosts that require a key are left out if one of `secrets` may go
  // to any of them: to open them would add nothing but the use of someone else's key.
  std::vector<policy::Rule> open_rules(const std::vector<policy::SecretRules>& secrets) const;
};

// "never", "optional" or "required".
std::string_view name_of(Preset::Key key);

// Sorted.
std::vector<std::string_view> preset_names();
// Parses that preset alone. Letter case is ignored.
std::optional<Preset> find_preset(std::string_view name);
// The cause and the fix, for a name that find_preset() does not know.
std::string no_such_preset(std::string_view name);

}  // namespace stashbase::profiles
