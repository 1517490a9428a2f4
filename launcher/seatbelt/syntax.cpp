#include "launcher/seatbelt/syntax.h"

#include <fmt/format.h>

#include "policy/text.h"

namespace stashbase::seatbelt {
namespace {

constexpr int kMaxDepth = 32;
// A character of the first is written as a backslash and the one of the second.
constexpr std::string_view kEscaped = "\"\\\n\r\t";
constexpr std::string_view kEscapes = "\"\\nrt";

bool is_symbol_part(char c) {
  return policy::is_letter(c) || policy::is_digit(c) || c == '-' || c == '*' || c == '_';
}

class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) { take("\xEF\xBB\xBF"); }

  std::vector<Form> all() {
    std::vector<Form> forms;
    while (skip_blanks()) forms.push_back(form(0));
    return forms;
  }

 private:
  bool take(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }

  char next() {
    const char c = rest_.front();
    rest_.remove_prefix(1);
    return c;
  }

  // Returns whether any text is left.
  bool skip_blanks() {
    for (;;) {
      if (take(";")) rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
      if (take("\r\n") || take("\n") || take("\r")) {
        ++line_;
      } else if (!take(" ") && !take("\t")) {
        return !rest_.empty();
      }
    }
  }

  Form form(int depth) {
    if (take("(")) return list(depth + 1);
    if (take("\"")) return string(true);
    if (take("#\"")) return string(false);
    Form symbol{.kind = Form::Kind::kSymbol, .line = line_};
    while (!rest_.empty() && is_symbol_part(rest_.front())) symbol.text += next();
    if (!symbol.text.empty()) return symbol;
    throw SyntaxError(line_, fmt::format("unexpected `{}`. Write plain rules in UTF-8, with "
                                         "straight quotes, and comments after `;`",
                                         policy::printable(rest_.substr(0, 1))));
  }

  Form list(int depth) {
    if (depth > kMaxDepth) {
      throw SyntaxError(line_, fmt::format("lists are nested over {} deep", kMaxDepth));
    }
    Form read{.kind = Form::Kind::kList, .line = line_};
    while (skip_blanks()) {
      if (take(")")) return read;
      read.items.push_back(form(depth));
    }
    throw SyntaxError(read.line, "this `(` is never closed");
  }

  Form string(bool escapes) {
    Form read{.kind = Form::Kind::kString, .line = line_};
    while (!rest_.empty() && rest_.front() != '\n' && rest_.front() != '\0') {
      if (take("\"")) return read;
      char c = next();
      if (c == '\\' && escapes && !rest_.empty()) {
        const std::size_t known = kEscapes.find(next());
        if (known == std::string_view::npos) {
          throw SyntaxError(line_, R"(unknown escape. Write a backslash as \\)");
        }
        c = kEscaped[known];
      }
      read.text += c;
    }
    throw SyntaxError(line_, "this string is not closed on its line");
  }

  std::string_view rest_;
  std::size_t line_ = 1;
};

}  // namespace

std::string_view Form::head() const {
  if (items.empty() || items.front().kind != Kind::kSymbol) return {};
  return items.front().text;
}

std::vector<Form> read_forms(std::string_view text) { return Reader(text).all(); }

std::string written(const Form& form) {
  if (form.kind == Form::Kind::kSymbol) return form.text;
  if (form.kind == Form::Kind::kString) return string_literal(form.text);
  std::vector<std::string> items(form.items.size());
  std::ranges::transform(form.items, items.begin(), written);
  return fmt::format("({})", fmt::join(items, " "));
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '\0') {
      throw std::runtime_error(fmt::format("{} holds a zero byte, which would end the profile",
                                           policy::printable(text)));
    }
    const std::size_t known = kEscaped.find(c);
    literal +=
        known == std::string_view::npos ? std::string{c} : std::string{'\\', kEscapes[known]};
  }
  return literal + '"';
}

}  // namespace stashbase::seatbelt
