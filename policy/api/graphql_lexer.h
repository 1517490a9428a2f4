#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace stashbase::policy {

// Splits a GraphQL document into tokens. Where servers' lexers are known to disagree on the end of
// a comment or a string, it gives kInvalid, since the rest could hide a field.
class GraphqlLexer {
 public:
  enum class Token : std::uint8_t { kName, kLiteral, kPunctuator, kEnd, kInvalid };

  explicit GraphqlLexer(std::string_view text) : text_(text) { advance(); }

  Token token() const { return token_; }
  std::string_view text() const { return text_.substr(start_, at_ - start_); }
  std::size_t offset() const { return start_; }
  // "." stands for "...".
  bool is(char punctuator) const { return punctuator_ == punctuator; }

  void advance();
  // Gives kInvalid from here on.
  void stop() {
    token_ = Token::kInvalid;
    punctuator_ = '\0';
  }

 private:
  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  bool skip(std::string_view expected);
  bool skip_digits();
  bool skip_ignored();
  bool skip_comment();
  bool skip_number();
  bool skip_string();
  bool skip_block_string();
  Token scan();

  std::string_view text_;
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  Token token_ = Token::kEnd;
  char punctuator_ = '\0';
};

}  // namespace stashbase::policy
