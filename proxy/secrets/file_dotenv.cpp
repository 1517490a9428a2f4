#include <algorithm>

#include "proxy/secrets/formats.h"

namespace stashbase::proxy::secret_formats {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool is_name_part(char c) {
  return policy::is_letter(c) || policy::is_digit(c) || c == '_' || c == '.' || c == '-';
}

class DotenvReader {
 public:
  explicit DotenvReader(std::string_view text) : text_(text), rest_(text) {}

  SecretValues read() {
    SecretValues values;
    while (!rest_.empty()) {
      skip_spaces();
      if (!at_end_of_line()) {
        std::string_view name = take_name();
        const bool exported = name == "export" && !rest_.starts_with('=');
        if (exported) name = take_name();
        if (!name.empty() && rest_.starts_with('=')) {
          rest_.remove_prefix(1);
          values.insert_or_assign(std::string(name), take_value());
        } else if (!exported || !at_end_of_line()) {
          fail(
              "expected NAME=value. Start a comment with #, and put a value of several lines in "
              "quotes.");
        }
      }
      policy::take_until(rest_, '\n');
    }
    return values;
  }

 private:
  [[noreturn]] void fail(const char* cause) const {
    throw Malformed{line_at(text_, text_.size() - rest_.size()), cause};
  }

  bool at_end_of_line() const { return rest_.empty() || rest_[0] == '\n' || rest_[0] == '#'; }

  void skip_spaces() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
  }

  std::string_view take_name() {
    const std::string_view name(rest_.begin(), std::ranges::find_if_not(rest_, is_name_part));
    rest_.remove_prefix(name.size());
    skip_spaces();
    return name;
  }

  Secret take_value() {
    std::string_view line = rest_.substr(0, rest_.find('\n'));
    skip_spaces();
    if (rest_.starts_with('"') || rest_.starts_with('\'')) return take_quoted();
    if (rest_.starts_with("\u201C") || rest_.starts_with("\u2018")) {
      fail("the value is in curly quotes. Use straight ones.");
    }
    // As in a shell, "#" starts a comment only after a space.
    line = line.substr(0, std::min(line.find(" #"), line.find("\t#")));
    line = policy::trimmed(line);
    if (line.starts_with(kNoBreakSpace) || line.ends_with(kNoBreakSpace)) {
      fail("a no-break space beside the value. Remove it.");
    }
    return Secret(line);
  }

  Secret take_quoted() {
    constexpr std::string_view kEscapes = "nrt\"\\$`";
    constexpr std::string_view kEscaped = "\n\r\t\"\\$`";
    const char quote = rest_[0];
    Buffer value;
    std::size_t i = 1;
    for (; i < rest_.size() && rest_[i] != quote; ++i) {
      const bool backslash = quote == '"' && rest_[i] == '\\' && i + 1 < rest_.size();
      const std::size_t escape = backslash ? kEscapes.find(rest_[i + 1]) : kNone;
      value.push_back(escape == kNone ? rest_[i] : kEscaped[escape]);
      if (escape != kNone) ++i;
    }
    if (i == rest_.size()) fail("the value's quote is never closed. Add the closing quote.");
    const std::size_t next = std::min(rest_.find_first_not_of(" \t", i + 1), rest_.size());
    if (next < rest_.size() && rest_[next] != '\n' && rest_[next] != '#') {
      fail(
          "text follows the quote that ends this value. Add the missing quote, or write \\\" for "
          "one inside it.");
    }
    rest_.remove_prefix(next);
    return Secret(view_of(value));
  }

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace

SecretValues read_dotenv(std::string_view text) { return DotenvReader(text).read(); }

}  // namespace stashbase::proxy::secret_formats
