#include "policy/text.h"

#include <fmt/format.h>

namespace stashbase::policy {
namespace {

// The length of the printable character that starts `text`, or 0. Overlong forms, surrogates, C1
// controls and the marks that reorder a line are not printable.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
  const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return 0;
  char32_t point = lead & (0x7fU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if ((byte & 0xc0) != 0x80) return 0;
    point = point << 6 | (byte & 0x3fU);
  }
  const char32_t least = length == 2 ? 0xa0 : length == 3 ? 0x800 : 0x10000;
  const auto within = [&](char32_t first, char32_t last) {
    return point >= first && point <= last;
  };
  const bool refused = within(0xd800, 0xdfff) || within(0x2028, 0x202e) || within(0x2066, 0x2069);
  return within(least, 0x10ffff) && !refused ? length : 0;
}

}  // namespace

std::string lowered(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

std::string uppered(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), to_upper);
  return result;
}

std::string_view trimmed(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::size_t end = std::min(text.find(separator), text.size());
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return taken;
}

std::string printable(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length == 0) result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    result += text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string shell_quoted(std::string_view text) {
  const auto inert = [](char c) {
    return is_letter(c) || is_digit(c) ||
           std::string_view("%+,-./:=@_").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, inert)) return std::string(text);
  std::string result = "'";
  for (const char c : text) c == '\'' ? result += R"('\'')" : result += c;
  return result + "'";
}

std::optional<char> escape_at(std::string_view text, std::size_t at) {
  const auto digit = [](char c) {
    return is_digit(c) ? c - '0' : to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 87 : -1;
  };
  if (at + 3 > text.size() || text[at] != '%') return std::nullopt;
  const int high = digit(text[at + 1]);
  const int low = digit(text[at + 2]);
  if (high < 0 || low < 0) return std::nullopt;
  return static_cast<char>(high * 16 + low);
}

std::string percent_encoded(std::string_view text, std::string_view kept, bool upper_case) {
  std::string result;
  for (const char c : text) {
    if (is_letter(c) || is_digit(c) || kept.find(c) != std::string_view::npos) {
      result += c;
    } else {
      result += fmt::format(fmt::runtime(upper_case ? "%{:02X}" : "%{:02x}"),
                            static_cast<unsigned char>(c));
    }
  }
  return result;
}

std::string percent_decoded(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = escape_at(text, i);
    result += byte.value_or(text[i]);
    if (byte) i += 2;
  }
  return result;
}

}  // namespace stashbase::policy
