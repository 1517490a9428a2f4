#pragma once

#include <vector>

#include "policy/policy.h"

namespace stashbase::policy {

// What a policy says to no effect. All that is listed is proven; the lists may leave some out.
// Pointers last as long as the policy.
struct DeadRules {
  // It never decides a request, nor lets one reach further. Persisted queries, which any deny of
  // a GraphQL field matches, are left aside.
  struct Shadowed {
    const Rule* rule;
    std::vector<const Rule*> by;  // together they match all that it matches, and come first
  };
  std::vector<Shadowed> shadowed;
  std::vector<const Policy::Secret*> stranded;  // no request may carry them
  bool complete = true;                         // false if the search reached its limit
};

DeadRules find_dead_rules(const Policy& policy);

}  // namespace stashbase::policy
