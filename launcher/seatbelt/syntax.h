#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// The Scheme in which Seatbelt profiles are written, as far as rules need it.
namespace stashbase::seatbelt {

struct Form {
  enum class Kind { kList, kSymbol, kString };

  Kind kind;
  std::string text;  // of a string, without its quotes and escapes
  std::vector<Form> items;
  std::size_t line = 0;

  // The symbol that a list starts with, or an empty text.
  std::string_view head() const;
};

struct SyntaxError : std::runtime_error {
  SyntaxError(std::size_t at, const std::string& problem) : runtime_error(problem), line(at) {}
  std::size_t line;
};

// Throws SyntaxError, also for Scheme beyond lists, plain symbols, strings and line comments.
std::vector<Form> read_forms(std::string_view text);
std::string written(const Form& form);
// As a string that nothing in `text` can end.
std::string string_literal(std::string_view text);

}  // namespace stashbase::seatbelt
