#pragma once

#include <string>
#include <vector>

#include "profiles/profile.h"
#include "proxy/secrets/credentials.h"

namespace stashbase::launcher {

// The profile's secrets that have a value. Throws std::runtime_error, with the fix, if one that is
// not optional has none, or if a value cannot travel in a header.
std::vector<proxy::BoundSecret> load_secrets(const profiles::Profile& profile);

// Whether `text` has the secret's value in it.
bool holds_secret(std::string_view text, const proxy::BoundSecret& secret);

// Puts placeholders where secrets stand in `text`, as after a shell has expanded "$API_KEY".
void conceal(std::string& text, const std::vector<proxy::BoundSecret>& secrets);

}  // namespace stashbase::launcher
