#pragma once

#include <span>
#include <vector>

#include "policy/file_rule.h"

namespace stashbase::launcher {

struct FoundFiles {
  // Each literal rule as it was, and one for each match of a pattern, with that as its note.
  std::vector<policy::FileRule> rules;
  bool cut_short = false;  // the built-in layers' patterns were not followed to the end
};

// Expands all patterns in one pass over the folders where they can match, through links. A file
// that several names lead to is found once. Throws std::runtime_error, with the fix, if a pattern
// needs or finds too much.
FoundFiles expand_patterns(std::span<const policy::FileRule> rules);

}  // namespace stashbase::launcher
