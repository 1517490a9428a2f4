#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::policy::guard {

using Words = std::vector<std::string>;

Words split_words(std::string_view text);
std::string joined(std::span<const std::string> words);

// In `pattern`, "|" separates alternatives and "*" matches any characters.
bool word_matches(std::string_view pattern, std::string_view word);
bool any_word_matches(const Words& patterns, std::string_view word);

// Whether one of `patterns` matches the whole command, word for word. A "**" in a pattern's first
// place stands for any number of words.
bool command_matches(const Words& patterns, const Words& command);

}  // namespace stashbase::policy::guard
