#include "policy/path.h"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "policy/text.h"

namespace stashbase::policy {
namespace {

struct Decoding {
  std::string_view only;  // the bytes whose escapes are decoded
  bool all = false;
  bool backslash = false;  // "\" separates segments
  bool repeated = false;   // decodes what decoding produced, and ends the path at "?", "#" or NUL
};
constexpr Decoding kDecodings[] = {
    {},
    {.only = ".", .backslash = true},     // URL parsers that follow WHATWG
    {.only = "./\\", .backslash = true},  // Stashbase
    {.all = true},
    {.all = true, .backslash = true},
    {.all = true, .backslash = true, .repeated = true},  // a chain of proxies
};
enum class Dots { kKept, kResolvedBeforeMerging, kResolvedAfterMerging };
constexpr Dots kDots[] = {Dots::kKept, Dots::kResolvedBeforeMerging, Dots::kResolvedAfterMerging};
enum class Parameters { kKept, kEndTheSegment, kEndThePath };
constexpr Parameters kParameters[] = {Parameters::kKept, Parameters::kEndTheSegment,
                                      Parameters::kEndThePath};
static_assert(std::size(kDecodings) * std::size(kParameters) * std::size(kDots) == kLensCount);

bool is_graphic(char c) { return c > ' ' && c < 0x7f; }

// Escapes get upper-case digits, and what cannot stand in a request line is escaped.
std::string canonical(std::string_view path) {
  std::string result;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const auto byte = escape_at(path, i);
    if (byte || !is_graphic(path[i])) {
      fmt::format_to(std::back_inserter(result), "%{:02X}",
                     static_cast<unsigned char>(byte.value_or(path[i])));
    } else {
      result += path[i];
    }
    if (byte) i += 2;
  }
  return result;
}

std::string decoded(std::string_view path, const Decoding& decoding) {
  std::string result;
  std::size_t settled = 0;  // no escape starts before this
  for (const char c : path) {
    result += c;
    while (result.size() >= settled + 3) {
      const auto byte = escape_at(result, result.size() - 3);
      if (!byte) break;
      if (decoding.repeated && (*byte == '?' || *byte == '#' || *byte == '\0')) {
        result.resize(result.size() - 3);
        return decoded(result, {.backslash = true});
      }
      if (decoding.all ? !is_graphic(*byte) : decoding.only.find(*byte) == std::string::npos) break;
      result.replace(result.size() - 3, 3, 1, *byte);
      if (!decoding.repeated) settled = result.size();
    }
  }
  if (decoding.backslash) std::ranges::replace(result, '\\', '/');
  return result;
}

std::string resolved(std::string_view path, Parameters parameters, Dots dots) {
  if (parameters == Parameters::kEndThePath) path = path.substr(0, path.find(';'));
  std::vector<std::string_view> segments;
  while (!path.empty()) {
    std::string_view segment = take_until(path, '/');
    if (parameters == Parameters::kEndTheSegment) segment = take_until(segment, ';');
    if (dots != Dots::kKept && (segment == "." || segment == "..")) {
      if (segment == ".." && !segments.empty()) segments.pop_back();
    } else if (!segment.empty() || dots == Dots::kResolvedBeforeMerging) {
      segments.push_back(segment);
    }
  }
  std::string result;
  for (const std::string_view segment : segments) {
    if (!segment.empty()) result.append(1, '/').append(segment);
  }
  return result.empty() ? "/" : result;
}

// Whether every lens leaves the path as it is, but for a trailing slash.
bool is_simple(std::string_view path) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    const char c = path[i];
    if (c == '%' || c == ';' || c == '\\' || !is_graphic(c)) return false;
    if (c != '/' || i + 1 == path.size()) continue;
    if (path[i + 1] == '/' || path[i + 1] == '.') return false;
  }
  return true;
}

}  // namespace

bool glob_matches(std::string_view pattern, std::string_view text, char wildcard) {
  if (pattern.find(wildcard) == std::string_view::npos) return pattern == text;
  const std::string_view first = take_until(pattern, wildcard);
  if (!text.starts_with(first)) return false;
  text.remove_prefix(first.size());
  while (pattern.find(wildcard) != std::string_view::npos) {
    const std::string_view middle = take_until(pattern, wildcard);
    const std::size_t at = text.find(middle);
    if (at == std::string_view::npos) return false;
    text.remove_prefix(at + middle.size());
  }
  return text.ends_with(pattern);
}

void PathReadings::read(std::string_view path, bool is_pattern) {
  others_.clear();
  const bool simple = is_simple(path);
  if (simple) {
    literal_ = path.substr(0, path.size() - (path.size() > 1 && path.back() == '/' ? 1 : 0));
  } else {
    literal_ = canonical(path);
  }
  if (is_pattern) std::ranges::replace(literal_, '*', kWildcard);
  if (simple) return;

  for (const Decoding& decoding : kDecodings) {
    const std::string text = decoded(literal_, decoding);
    for (const Parameters parameters : kParameters) {
      for (const Dots dots : kDots) {
        // A pattern with dot segments means the place that they lead to.
        others_.push_back(
            resolved(text, parameters, is_pattern ? Dots::kResolvedAfterMerging : dots));
      }
    }
  }
  literal_ = std::move(others_.front());
  others_.erase(others_.begin());
  if (std::ranges::count(others_, literal_) == std::ssize(others_)) others_.clear();
}

PathPattern PathPattern::parse(std::string_view text) {
  text = trimmed(text);
  if (text.find("://") != std::string_view::npos && !text.starts_with('/')) {
    throw std::invalid_argument(
        R"(a URL stands where a path belongs: write the path alone, as in "/repos/*")");
  }
  if (text != "*" && !text.starts_with('/')) {
    throw std::invalid_argument(R"(a path is "*" or starts with "/", as in "/repos/*")");
  }
  if (text.find_first_of("?#") != std::string_view::npos) {
    throw std::invalid_argument(
        R"(rules never see the query or fragment: remove it ("*" is the only wildcard))");
  }
  PathPattern pattern;
  pattern.readings_.read(text, true);
  pattern.text_ = pattern.readings_.through(0);
  std::ranges::replace(pattern.text_, kWildcard, '*');
  return pattern;
}

bool PathPattern::matches(const PathReadings& path, std::size_t lens) const {
  return glob_matches(readings_.through(lens), path.through(lens));
}

}  // namespace stashbase::policy
