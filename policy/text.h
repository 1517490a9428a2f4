#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

// ASCII text as protocols define it: never dependent on the locale.
namespace stashbase::policy {

constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (to_lower(a[i]) != to_lower(b[i])) return false;
  }
  return true;
}

std::string lowered(std::string_view text);
std::string uppered(std::string_view text);
// Without leading and trailing spaces, tabs and line ends.
std::string_view trimmed(std::string_view text);
// Removes the text up to the first `separator` from `text`, and returns it.
std::string_view take_until(std::string_view& text, char separator);
// For a terminal or a message: control characters and invalid UTF-8 become \xNN.
std::string printable(std::string_view text);
// As one word for a POSIX shell.
std::string shell_quoted(std::string_view text);
// The byte that a "%XX" at this position stands for.
std::optional<char> escape_at(std::string_view text, std::size_t at);
// Leaves letters, digits and the `kept` characters as they are.
std::string percent_encoded(std::string_view text, std::string_view kept, bool upper_case = true);
std::string percent_decoded(std::string_view text);

struct TextHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const {
    return std::hash<std::string_view>{}(text);
  }
};
// A map that is searched by string_view without a copy.
template <typename Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

}  // namespace stashbase::policy
