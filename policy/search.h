#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "policy/clauses.h"

namespace stashbase::policy {

// What the first match in one list must be.
struct FirstMatch {
  const Clauses* list;
  Action action;
  bool or_none = false;  // no match at all will do too
  bool exact = false;    // only clauses that name the host count: they decide how far it reaches
};

inline FirstMatch allows(const Clauses& list, bool exact = false) {
  return {&list, Action::kAllow, false, exact};
}
inline FirstMatch does_not_allow(const Clauses& list, bool exact = false) {
  return {&list, Action::kDeny, true, exact};
}
inline FirstMatch denies(const Clauses& list) { return {&list, Action::kDeny}; }
inline FirstMatch does_not_deny(const Clauses& list) { return {&list, Action::kAllow, true}; }

// A search for requests that meet several conditions at once, through one lens.
struct Search {
  std::vector<FirstMatch> conditions;
  bool carries_secret = false;  // then TRACE is never allowed

  // Calls `found` with parts of `region` whose typical request meets the conditions: at least once
  // if any request in `region` does. `found` returns whether that part will do; if not, others
  // like it are offered. Returns whether one did.
  bool run(const Region& region, Budget& budget,
           const std::function<bool(const Region&)>& found) const;

  // A few parts of one that run() found, where an earlier clause may go against a condition. With
  // none, all of it meets the conditions.
  std::vector<Region> exceptions_in(const Region& region, Budget& budget) const;

  // One request of a part that run() found, as a region without wildcards, and as ordinary as the
  // conditions let it be.
  std::optional<Region> example_in(Region region) const;
};

}  // namespace stashbase::policy
