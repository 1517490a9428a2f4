#pragma once

#include <string>
#include <string_view>

namespace stashbase::profiles {

// What the agent finds in `env` for the secret `name`. It depends on these two names alone, because
// agents remember the end of a key that the user approved.
std::string default_placeholder(std::string_view name, std::string_view env);

// Whether `word` begins as a well-known kind of key does.
bool has_key_prefix(std::string_view word);

}  // namespace stashbase::profiles
