#include "profiles/revisions/line_diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "policy/text.h"
#include "profiles/redact.h"

namespace stashbase::profiles {
namespace {

constexpr std::string_view kScopeKeys[] = {"endpoint", "host", "operation", "path", "resource"};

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

// What a rule covers is never hidden, although an id in a path looks as random as a key.
std::string hidden(std::string_view line) {
  std::string_view rest = line;
  const std::string_view key = policy::trimmed(policy::take_until(rest, '='));
  const bool is_scope = key.starts_with("\"/") || key.starts_with("[[network.") ||
                        std::ranges::any_of(kScopeKeys, [&](std::string_view scope) {
                          return key == scope || key == std::string(scope) + 's';
                        });
  const bool names_host = key.starts_with("endpoint") || key.starts_with("host");
  const bool is_plain = line.find_first_of(names_host ? "@#?" : "#?") == std::string_view::npos &&
                        line.find("://") == std::string_view::npos;
  return is_scope && is_plain ? std::string(line) : without_credentials(line);
}

}  // namespace

std::vector<DiffLine> line_diff(std::string_view before, std::string_view after,
                                Credentials credentials) {
  const Lines all = merged(lines_of(before), lines_of(after));
  const auto differs = [&](std::size_t i) { return i < all.size() && all[i].sign != ' '; };
  std::vector<DiffLine> shown;
  const auto show = [&](const Line& line) {
    shown.push_back(
        {line.sign, line.number,
         credentials == Credentials::kHidden ? hidden(line.text) : std::string(line.text)});
  };
  // The unchanged lines that say what a change belongs to: its table, and the key of its list.
  Lines context;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Line& line = all[i];
    if (line.text.starts_with('[') && line.sign != '-') context.clear();
    if (differs(i) || differs(i + 1) || differs(i - 1)) {
      std::ranges::for_each(context, show);
      context.clear();
      show(line);
    } else if (line.text.starts_with('[') || line.text.ends_with('[')) {
      context.push_back(line);
    } else if (line.text == "]" && !context.empty() && context.back().text.ends_with('[')) {
      context.pop_back();
    }
  }
  return shown;
}

std::string to_text(const std::vector<DiffLine>& lines) {
  std::string text;
  for (const DiffLine& line : lines) {
    text += fmt::format("{:>5} {} ", line.number, line.sign);
    // Every byte beyond ASCII is escaped too: some reverse the text or pass for other letters.
    for (const char c : line.text) text += c == '\t' ? " " : policy::printable({&c, 1});
    text += '\n';
  }
  return text + fmt::format("Lines: {} added, {} removed.\n",
                            std::ranges::count(lines, '+', &DiffLine::sign),
                            std::ranges::count(lines, '-', &DiffLine::sign));
}

std::string with_credentials_hidden(std::string_view text) {
  std::string result;
  while (!text.empty()) result += hidden(policy::take_until(text, '\n')) + '\n';
  return result;
}

}  // namespace stashbase::profiles
