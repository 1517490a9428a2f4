#include "policy/api/graphql_lexer.h"

#include <array>

#include "policy/text.h"

namespace stashbase::policy {
namespace {

constexpr std::string_view kBlockQuote = R"(""")";

constexpr bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' && c != '\t'; }

// Names and spaces are nearly all of a document, so each byte of theirs costs one look-up.
using Bytes = std::array<bool, 256>;

constexpr Bytes table_of(std::string_view members) {
  Bytes table{};
  for (const char c : members) table.at(static_cast<unsigned char>(c)) = true;
  return table;
}
constexpr Bytes kBlanks = table_of(" \t\r\n,");
constexpr Bytes kPunctuators = table_of("!$():=@[]{}");
constexpr Bytes kNameBytes =
    table_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");

bool is_in(const Bytes& table, char c) { return table[static_cast<unsigned char>(c)]; }

std::size_t end_of_run(const Bytes& table, std::string_view text, std::size_t at) {
  while (at < text.size() && is_in(table, text[at])) ++at;
  return at;
}

}  // namespace

void GraphqlLexer::advance() {
  if (token_ == Token::kInvalid) return;
  const bool clean = skip_ignored();
  start_ = at_;
  token_ = clean ? scan() : Token::kInvalid;
  punctuator_ = token_ == Token::kPunctuator ? text_[start_] : '\0';
}

inline GraphqlLexer::Token GraphqlLexer::scan() {
  if (at_ == text_.size()) return Token::kEnd;
  const char first = peek();
  if (is_in(kNameBytes, first) && !is_digit(first)) {
    at_ = end_of_run(kNameBytes, text_, at_);
    return Token::kName;
  }
  if (is_in(kPunctuators, first)) {
    ++at_;
    return Token::kPunctuator;
  }
  switch (first) {
    case '.':
      return skip("...") ? Token::kPunctuator : Token::kInvalid;
    case '"':
      return (skip(kBlockQuote) ? skip_block_string() : skip_string()) ? Token::kLiteral
                                                                       : Token::kInvalid;
    default:
      return skip_number() ? Token::kLiteral : Token::kInvalid;
  }
}

inline bool GraphqlLexer::skip(std::string_view expected) {
  if (peek() != expected.front() || !text_.substr(at_).starts_with(expected)) return false;
  at_ += expected.size();
  return true;
}

inline bool GraphqlLexer::skip_ignored() {
  while (true) {
    at_ = end_of_run(kBlanks, text_, at_);
    if (peek() == '#') {
      if (!skip_comment()) return false;
    } else if (!skip("\xEF\xBB\xBF")) {
      return true;
    }
  }
}

// A lone CR and Unicode's line separators end a comment for some servers only.
bool GraphqlLexer::skip_comment() {
  for (; at_ < text_.size(); ++at_) {
    if (skip("\n") || skip("\r\n")) return true;
    if (is_control(peek()) || skip("\u2028") || skip("\u2029") || skip("\xC2\x85")) return false;
  }
  return true;
}

bool GraphqlLexer::skip_digits() {
  const std::size_t from = at_;
  while (is_digit(peek())) ++at_;
  return at_ != from;
}

bool GraphqlLexer::skip_number() {
  skip("-");
  if (!skip("0") && !skip_digits()) return false;
  if (skip(".") && !skip_digits()) return false;
  if (skip("e") || skip("E")) {
    if (!skip("+")) skip("-");
    if (!skip_digits()) return false;
  }
  return !is_in(kNameBytes, peek()) && peek() != '.';
}

bool GraphqlLexer::skip_string() {
  for (++at_; !is_control(peek()); ++at_) {
    if (skip("\"")) return peek() != '"';
    if (skip("\\") && std::string_view(R"("\/bfnrtu)").find(peek()) == std::string_view::npos)
      break;
  }
  return false;
}

// Servers differ on a fourth quote, and on a doubled backslash before three.
bool GraphqlLexer::skip_block_string() {
  while (true) {
    const std::size_t end = text_.find(kBlockQuote, at_);
    if (end == std::string_view::npos) return false;
    at_ = end + kBlockQuote.size();
    if (text_[end - 1] != '\\') return peek() != '"';
    if (text_[end - 2] == '\\') return false;
  }
}

}  // namespace stashbase::policy
