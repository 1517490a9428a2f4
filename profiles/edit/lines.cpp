#include "profiles/edit/lines.h"

#include <algorithm>

namespace stashbase::profiles::edit {

Lines::Lines(std::string_view text) : text_(text) {
  std::size_t characters = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((static_cast<unsigned char>(text[i]) & 0xC0U) == 0x80U) {
      continuations_.push_back(characters - 1);
      continue;
    }
    ++characters;
    if (text[i] != '\n') continue;
    starts_.push_back(i + 1);
    characters_before_.push_back(characters);
  }
  in_string_.resize(starts_.size());
}

void Lines::mark_string(Span string) {
  if (text(string).find('\n') == std::string_view::npos) return;
  for (std::size_t line = number(string.begin); line < number(string.end); ++line) {
    in_string_[line] = true;
  }
}

std::size_t Lines::offset_of(Position position) const {
  const std::size_t character = characters_before_.at(position.line - 1) + position.column - 1;
  const auto extra = std::ranges::lower_bound(continuations_, character) - continuations_.begin();
  return character + static_cast<std::size_t>(extra);
}

std::size_t Lines::number(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin());
}

std::size_t Lines::next(std::size_t offset) const {
  return offset < size() ? starts_[number(offset)] : size();
}

std::size_t Lines::skip(std::size_t offset, std::string_view characters) const {
  return std::min(text_.find_first_not_of(characters, offset), size());
}

std::size_t Lines::skip_back(std::size_t offset) const {
  return text_.substr(0, offset).find_last_not_of(" \t") + 1;
}

bool Lines::ends_line(std::size_t offset) const {
  const char c = at(skip(offset, " \t\r"));
  return c == '#' || c == '\n';
}

std::string_view Lines::indent(std::size_t offset) const {
  return text({start(offset), skip(start(offset))});
}

char Lines::first_of_line(std::size_t offset) const {
  return in_string_[number(offset) - 1] ? '"' : at(skip(start(offset), " \t\r"));
}

bool Lines::is_blank(std::size_t offset) const { return first_of_line(offset) == '\n'; }

bool Lines::is_comment(std::size_t offset) const {
  return first_of_line(offset) == '#' && !text_.substr(start(offset)).starts_with("#:");
}

std::size_t Lines::top(std::size_t offset) const {
  offset = start(offset);
  while (offset > 0 && is_comment(offset - 1)) offset = start(offset - 1);
  return offset;
}

std::vector<std::string> Lines::comment_above(std::size_t offset) const {
  std::vector<std::string> comment;
  if (!starts_line(offset)) return comment;
  for (std::size_t line = top(offset); line < start(offset); line = next(line)) {
    comment.emplace_back(rest_of_line(skip(line)));
  }
  return comment;
}

std::string_view Lines::rest_of_line(std::size_t offset) const {
  return text({offset, std::min(text_.find_first_of("\r\n", offset), size())});
}

}  // namespace stashbase::profiles::edit
