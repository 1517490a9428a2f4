#pragma once

#include "policy/policy.h"

// Whole rules as sets of requests. Each answer errs only on the side that its name gives.
namespace stashbase::policy {

inline bool is_narrowed(const Rule& rule) {
  return (rule.terms && rule.terms->narrows()) || !rule.unless.empty();
}
inline bool names_operations(const Rule& rule) {
  return rule.terms && !rule.terms->operations.empty();
}

// What one question about the two costs of a Budget.
std::size_t steps_to_compare(const Rule& a, const Rule& b);

// By host, method and path.
bool may_meet(const Rule& a, const Rule& b);
// By those, and by the names of operations.
bool may_overlap(const Rule& a, const Rule& b);
bool may_be_read_only(const Rule& rule, const Policy& policy);
// Whether it may be an exception to `policy`'s read-only hosts.
bool may_lift(const Rule& rule, const Policy& policy);

// Whether `wide` surely matches all that `narrow` does, their `unless` aside.
bool matches_all_of(const Rule& wide, const Rule& narrow);
// The same, with their `unless`. Of two allows, it also reaches as far, and is as much of an
// exception to `policy`'s read-only hosts. Which of them asks plays no other part.
bool surely_covers(const Rule& wide, const Rule& narrow, const Policy& policy);

}  // namespace stashbase::policy
