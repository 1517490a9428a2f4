#include "policy/guard/pattern.h"

#include <algorithm>

#include "policy/path.h"
#include "policy/text.h"

namespace stashbase::policy::guard {
namespace {

bool one_command_matches(std::string_view pattern, std::span<const std::string> command) {
  if (pattern.starts_with("**")) {
    const auto fixed = static_cast<std::size_t>(std::ranges::count(pattern, ' '));
    if (command.size() < fixed) return false;
    take_until(pattern, ' ');
    command = command.last(fixed);
  }
  for (const std::string& word : command) {
    if (!word_matches(take_until(pattern, ' '), word)) return false;
  }
  return pattern.empty();
}

}  // namespace

Words split_words(std::string_view text) {
  Words words;
  while (!(text = trimmed(text)).empty()) {
    text.remove_prefix(words.emplace_back(text.substr(0, text.find_first_of(" \t\r\n"))).size());
  }
  return words;
}

std::string joined(std::span<const std::string> words) {
  std::string text;
  for (const std::string& word : words) text += text.empty() ? word : ' ' + word;
  return text;
}

bool word_matches(std::string_view pattern, std::string_view word) {
  while (!pattern.empty()) {
    const std::string_view alternative = take_until(pattern, '|');
    if (alternative == word) return true;
    if (alternative.find('*') == std::string_view::npos) continue;
    std::string glob(alternative);
    std::ranges::replace(glob, '*', kWildcard);
    if (glob_matches(glob, word)) return true;
  }
  return false;
}

bool any_word_matches(const Words& patterns, std::string_view word) {
  return std::ranges::any_of(patterns, [&](const auto& one) { return word_matches(one, word); });
}

bool command_matches(const Words& patterns, const Words& command) {
  return std::ranges::any_of(patterns,
                             [&](const auto& one) { return one_command_matches(one, command); });
}

}  // namespace stashbase::policy::guard
