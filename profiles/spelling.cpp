#include "profiles/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "policy/text.h"

namespace stashbase::profiles {
namespace {

constexpr std::size_t kLongestWord = 64;

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string did_you_mean(std::string_view typed, std::span<const std::string_view> known) {
  if (typed.size() > kLongestWord) return {};
  const std::string lower = policy::lowered(typed);
  std::string_view best;
  std::size_t fewest = std::max<std::size_t>(typed.size() / 3, 1) + 1;
  for (const std::string_view word : known) {
    const std::string other = policy::lowered(word);
    const bool cut_short = lower.size() >= 4 && other.starts_with(lower);
    const std::size_t edits = std::min(edits_between(lower, other), cut_short ? 1 : kLongestWord);
    if (edits < fewest) {
      fewest = edits;
      best = word;
    }
  }
  return best.empty() ? std::string() : "Did you mean " + policy::printable(best) + "?";
}

}  // namespace stashbase::profiles
