#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::profiles {

// Both count from 1. A column counts characters, not bytes.
struct Position {
  std::uint32_t line = 1;
  std::uint32_t column = 1;

  auto operator<=>(const Position&) const = default;
};

struct Problem {
  Position position;
  std::string message;  // the cause, then the fix
  std::string key;      // the key whose value is at fault, if one is
};

// Everything that is wrong with one file. what() shows each problem with its line and a caret.
class InvalidProfile : public std::runtime_error {
 public:
  static constexpr std::size_t kMostShown = 20;

  // `problems` are in file order.
  InvalidProfile(std::string_view file, std::string_view text, std::vector<Problem> problems);

  const std::vector<Problem>& problems() const { return problems_; }

 private:
  std::vector<Problem> problems_;
};

}  // namespace stashbase::profiles
