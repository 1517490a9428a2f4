#pragma once

#include <string>
#include <string_view>

// People paste keys into profiles, and point --policy-file at files of secrets. What an error
// quotes goes through here. Each hidden byte becomes "*".
namespace stashbase::profiles {

// Whether it may stand within a key, or the name of one.
bool is_word_part(char c);

// Hides what looks like a credential: a URL's user information and query, and random-looking words.
std::string without_credentials(std::string_view text);

// A line of a profile, which need not be valid TOML, without its comment. Values are hidden except
// those of keys that hold hosts, methods, paths and the like. `key` is the key whose value the line
// continues, if that is known.
std::string redacted_line(std::string_view line, std::string_view key);

}  // namespace stashbase::profiles
