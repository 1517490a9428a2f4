#include "launcher/run/trust_review.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

#include "launcher/cli/confirm.h"
#include "policy/text.h"

namespace stashbase::launcher::trust {
namespace {

struct Line {
  std::size_t number;
  std::string_view text;
  char sign = ' ';
};
using Lines = std::vector<Line>;

// Without blank lines, which could push a change off the screen.
Lines lines_of(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  Lines lines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = policy::trimmed(policy::take_until(text, '\n'));
    if (!line.empty()) lines.push_back({number, line});
  }
  return lines;
}

// Both texts in one, by their longest common subsequence. Where too much differs to search for
// that quickly, it all counts as replaced.
Lines merged(const Lines& before, const Lines& after) {
  constexpr std::size_t kMostCells = 4'000'000;
  const std::size_t shorter = std::min(before.size(), after.size());
  std::size_t head = 0;
  while (head < shorter && before[head].text == after[head].text) ++head;
  std::size_t tail = 0;
  while (head + tail < shorter &&
         before[before.size() - 1 - tail].text == after[after.size() - 1 - tail].text) {
    ++tail;
  }
  const std::size_t rows = before.size() - head - tail;
  const std::size_t columns = after.size() - head - tail;
  const bool searched = (rows + 1) * (columns + 1) <= kMostCells;
  std::vector<std::uint16_t> lengths(searched ? (rows + 1) * (columns + 1) : 0);
  const auto common = [&](std::size_t i, std::size_t j) -> std::uint16_t& {
    return lengths[i * (columns + 1) + j];
  };
  const auto same = [&](std::size_t i, std::size_t j) {
    return before[head + i].text == after[head + j].text;
  };
  for (std::size_t i = rows; searched && i-- > 0;) {
    for (std::size_t j = columns; j-- > 0;) {
      common(i, j) = same(i, j) ? static_cast<std::uint16_t>(common(i + 1, j + 1) + 1)
                                : std::max(common(i + 1, j), common(i, j + 1));
    }
  }

  Lines all(after.begin(), after.begin() + static_cast<std::ptrdiff_t>(head));
  for (std::size_t i = 0, j = 0; i < rows || j < columns;) {
    if (searched && i < rows && j < columns && same(i, j)) {
      all.push_back(after[head + j++]);
      ++i;
    } else if (j == columns || (i < rows && (!searched || common(i + 1, j) >= common(i, j + 1)))) {
      all.emplace_back(before[head + i++]).sign = '-';
    } else {
      all.emplace_back(after[head + j++]).sign = '+';
    }
  }
  all.insert(all.end(), after.end() - static_cast<std::ptrdiff_t>(tail), after.end());
  return all;
}

// Every byte beyond ASCII is escaped too: some reverse the text or pass for other letters.
std::string shown(const Line& line) {
  std::string text = fmt::format("{:>5} {} ", line.number, line.sign);
  for (const char c : line.text) text += c == '\t' ? " " : policy::printable({&c, 1});
  return text + '\n';
}

}  // namespace

std::string changed_lines(std::string_view before, std::string_view after) {
  const Lines all = merged(lines_of(before), lines_of(after));
  const auto differs = [&](std::size_t i) { return i < all.size() && all[i].sign != ' '; };
  std::string text;
  // The unchanged lines that say what a change belongs to: its table, and the key of its list.
  Lines context;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Line& line = all[i];
    if (line.text.starts_with('[') && line.sign != '-') context.clear();
    if (differs(i) || differs(i + 1) || differs(i - 1)) {
      for (const Line& earlier : context) text += shown(earlier);
      context.clear();
      text += shown(line);
    } else if (line.text.starts_with('[') || line.text.ends_with('[')) {
      context.push_back(line);
    } else if (line.text == "]" && !context.empty() && context.back().text.ends_with('[')) {
      context.pop_back();
    }
  }
  return text + fmt::format("Lines: {} added, {} removed.\n",
                            std::ranges::count(all, '+', &Line::sign),
                            std::ranges::count(all, '-', &Line::sign));
}

bool confirm_review(const std::string& review, std::string_view question) {
  return std::fputs(review.c_str(), stderr) >= 0 && cli::confirm(question);
}

}  // namespace stashbase::launcher::trust
