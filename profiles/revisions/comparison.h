#pragma once

#include <optional>
#include <string>
#include <vector>

#include "profiles/difference.h"
#include "profiles/find.h"
#include "profiles/revisions/line_diff.h"

namespace stashbase::profiles {

// Two texts of one profile, as lines and in the words of `policy diff`.
struct Comparison {
  std::vector<DiffLine> lines;
  std::optional<Difference> words;  // nothing if either text is not a valid profile

  // Printable lines, each with its line end.
  std::string to_text() const;
};

// `after` is a text for the same file as `before`.
Comparison compare(const ProfileText& before, const std::string& after, const Folders& folders,
                   Credentials credentials = Credentials::kHidden);

}  // namespace stashbase::profiles
