#include "profiles/revisions/comparison.h"

#include "profiles/parse.h"
#include "profiles/problem.h"

namespace stashbase::profiles {

std::string Comparison::to_text() const {
  return profiles::to_text(lines) + (words ? words->to_text() : "");
}

Comparison compare(const ProfileText& before, const std::string& after, const Folders& folders,
                   Credentials credentials) {
  Comparison comparison{.lines = line_diff(before.text, after, credentials)};
  ProfileText later = before;
  later.text = after;
  try {
    comparison.words =
        difference(parse_profile(before, folders), parse_profile(later, folders), folders);
  } catch (const InvalidProfile&) {
    comparison.words.reset();  // The lines still tell what changed.
  }
  return comparison;
}

}  // namespace stashbase::profiles
