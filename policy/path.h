#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::policy {

// Servers disagree on what a path means: which escapes they decode, what becomes of ";x",
// whether and when ".." is resolved. A lens is one such behaviour. A request is judged
// through every lens, and so is the pattern that it is compared with.
inline constexpr std::size_t kLensCount = 54;

// Stands for a pattern's "*". Control characters stay encoded in every reading, so no path has it.
inline constexpr char kWildcard = '\x01';

// Whether a pattern's reading matches a path's. If `text` is a pattern's reading too: whether
// `pattern` matches all that `text` does.
bool glob_matches(std::string_view pattern, std::string_view text, char wildcard = kWildcard);

class PathReadings {
 public:
  PathReadings() = default;
  // `path` starts with "/" and has no query.
  explicit PathReadings(std::string_view path) { assign(path); }
  void assign(std::string_view path) { read(path, false); }

  // Without doubled or trailing slashes. Lens 0 decodes and resolves nothing.
  const std::string& through(std::size_t lens) const {
    return lens == 0 || plain() ? literal_ : others_[lens - 1];
  }
  // Whether every lens gives the same reading.
  bool plain() const { return others_.empty(); }

 private:
  friend class PathPattern;
  void read(std::string_view path, bool is_pattern);

  std::string literal_;
  std::vector<std::string> others_;
};

// A whole-path, case-sensitive pattern, in which "*" matches any characters, "/" too.
class PathPattern {
 public:
  // Throws std::invalid_argument with the cause and the fix.
  static PathPattern parse(std::string_view text);

  bool matches(const PathReadings& path, std::size_t lens) const;
  const std::string& through(std::size_t lens) const { return readings_.through(lens); }
  bool plain() const { return readings_.plain(); }
  // In normal form: what parse() reads back to the same pattern.
  const std::string& to_string() const { return text_; }

 private:
  std::string text_;
  PathReadings readings_;
};

}  // namespace stashbase::policy
