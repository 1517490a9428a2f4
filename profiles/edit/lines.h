#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/problem.h"

namespace stashbase::profiles::edit {

// Byte offsets. `end` is one past the last.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// The lines of a TOML text that is empty or ends in a line break. An offset stands for its line.
class Lines {
 public:
  explicit Lines(std::string_view text);

  // A line that starts within `string` is neither a comment nor blank, whatever it looks like.
  void mark_string(Span string);

  std::string_view text(Span span) const { return text_.substr(span.begin, span.end - span.begin); }
  char at(std::size_t offset) const { return offset < size() ? text_[offset] : '\0'; }
  std::size_t size() const { return text_.size(); }
  std::size_t offset_of(Position position) const;
  std::size_t number(std::size_t offset) const;  // from 1

  std::size_t start(std::size_t offset) const { return starts_[number(offset) - 1]; }
  std::size_t next(std::size_t offset) const;
  // The first offset from here on that holds none of `characters`.
  std::size_t skip(std::size_t offset, std::string_view characters = " \t") const;
  // The start of the spaces that end here.
  std::size_t skip_back(std::size_t offset) const;
  bool starts_line(std::size_t offset) const { return skip_back(offset) == start(offset); }
  // Whether nothing but a comment follows.
  bool ends_line(std::size_t offset) const;
  std::string_view indent(std::size_t offset) const;

  bool is_blank(std::size_t offset) const;
  // A directive to tools, such as "#:schema", is none: it belongs to the file.
  bool is_comment(std::size_t offset) const;
  // The start of the comment lines just above, or else of this line.
  std::size_t top(std::size_t offset) const;
  // Those lines, each from its '#'. None unless `offset` starts its line.
  std::vector<std::string> comment_above(std::size_t offset) const;
  // Without the line break.
  std::string_view rest_of_line(std::size_t offset) const;

 private:
  char first_of_line(std::size_t offset) const;

  std::string_view text_;
  std::vector<std::size_t> starts_{0};
  std::vector<std::size_t> characters_before_{0};  // for each line
  std::vector<std::size_t> continuations_;         // for each such UTF-8 byte, its character
  std::vector<bool> in_string_;                    // for each line
};

}  // namespace stashbase::profiles::edit
