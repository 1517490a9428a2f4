#include "profiles/problem.h"

#include <fmt/format.h>

#include <algorithm>

#include "policy/text.h"
#include "profiles/redact.h"

namespace stashbase::profiles {
namespace {

constexpr std::size_t kContextBytes = 70;

bool starts_character(char c) { return (c & 0xC0) != 0x80; }

std::size_t offset_of_column(std::string_view line, std::uint32_t column) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (starts_character(line[i]) && --column == 0) return i;
  }
  return line.size();
}

// The part of `line` around the problem, and a caret below it.
std::string excerpt(std::string_view line, const Problem& problem) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  std::string safe = redacted_line(line, problem.key);
  std::ranges::replace(safe, '\t', ' ');
  safe.erase(safe.find_last_not_of(' ') + 1);
  const std::size_t at = std::min(offset_of_column(line, problem.position.column), safe.size());
  const std::size_t from = at - std::min(at, kContextBytes);
  const std::string before =
      (from > 0 ? "..." : "") + policy::printable(safe.substr(from, at - from));
  const std::string after = policy::printable(safe.substr(at, kContextBytes)) +
                            (safe.size() - at > kContextBytes ? "..." : "");
  return fmt::format("{:>6} | {}{}\n       | {:{}}^", problem.position.line, before, after, "",
                     std::ranges::count_if(before, starts_character));
}

std::string report(std::string_view file, std::string_view text,
                   const std::vector<Problem>& problems) {
  const std::string name = policy::printable(file);
  std::string result =
      fmt::format("{} has {} error{}", name, problems.size(), problems.size() == 1 ? "" : "s");
  std::string_view line;
  std::uint32_t number = 0;
  const std::size_t shown = std::min(problems.size(), InvalidProfile::kMostShown);
  for (std::size_t i = 0; i < shown; ++i) {
    const Problem& problem = problems[i];
    for (; number < problem.position.line; ++number) line = policy::take_until(text, '\n');
    result += fmt::format("\n\n{}:{}:{}: {}\n{}", name, number, problem.position.column,
                          problem.message, excerpt(line, problem));
  }
  if (shown < problems.size())
    result += fmt::format("\n\n... and {} more", problems.size() - shown);
  return result;
}

}  // namespace

InvalidProfile::InvalidProfile(std::string_view file, std::string_view text,
                               std::vector<Problem> problems)
    : std::runtime_error(report(file, text, problems)), problems_(std::move(problems)) {}

}  // namespace stashbase::profiles
