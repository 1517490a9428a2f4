#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Two texts of a profile, compared line by line.
namespace stashbase::profiles {

struct DiffLine {
  char sign = ' ';         // '-', '+', or ' ' for a line of both
  std::size_t number = 0;  // in the earlier text for '-', else in the later
  std::string text;        // trimmed; not yet printable
};

// Whether what looks like a password or key is starred out. Lines are compared before that.
enum class Credentials { kShown, kHidden };

// The lines that differ, their neighbours, and the table and list that they stand in. Blank lines,
// indentation and line ends do not count.
std::vector<DiffLine> line_diff(std::string_view before, std::string_view after,
                                Credentials credentials = Credentials::kHidden);

// Each line with its number, and then how many differ. It is safe for a terminal.
std::string to_text(const std::vector<DiffLine>& lines);

// A whole text with Credentials::kHidden.
std::string with_credentials_hidden(std::string_view text);

}  // namespace stashbase::profiles
