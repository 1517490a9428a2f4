#pragma once

#include <optional>
#include <string>
#include <vector>

#include "policy/request.h"
#include "profiles/folders.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// What changes when one profile takes the place of another.
struct Difference {
  // What cannot be ruled out counts as widening.
  enum class Effect { kWidens, kNarrows };

  // A request that policy::decide treats differently.
  struct Example {
    policy::Request request;
    std::string secret;  // whose placeholder it carries; empty: none
    // Such as "denied by deny_hosts (p.toml:1)".
    std::string before;
    std::string after;
  };

  struct Entry {
    Effect effect;
    // "request", "secret", "reach", "unproven", "limit", "rule", "budget", or a setting's key.
    std::string kind;
    std::string text;  // a sentence about the later profile, without its subject or a full stop
    std::optional<Example> example;
  };

  std::vector<Entry> entries;  // those that widen first

  bool widens() const;
  // Printable lines, each with its line end. Empty if nothing differs.
  std::string to_text() const;
};

// `before` may be Profile{}, which allows nothing.
Difference difference(const Profile& before, const Profile& after, const Folders& folders);

}  // namespace stashbase::profiles
