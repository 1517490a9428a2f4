#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "policy/policy.h"

namespace stashbase::policy {

// A rule through which one policy may allow more than another, where operations, bodies, budgets or
// read-only hosts play a part. Its pointers last as long as the policies.
struct TermGain {
  enum class Kind : std::uint8_t {
    kAllow,      // `rule` of the later policy allows what no rule of the earlier one covers
    kException,  // the same, and it may make an exception to read-only hosts
    kDeny,       // `rule` of the earlier policy no longer surely denies all that it did
    kBudget,     // what counted against `rule` of the earlier policy may now exceed its budget
  };
  Kind kind;
  const Rule* rule;
  std::string secret;           // whose rule it is; empty: nobody's
  const Rule* other = nullptr;  // with kBudget, a rule that now takes those requests
};

struct TermGains {
  std::vector<TermGain> list;
  bool complete = true;  // false if the search reached its limit
};

// find_gains() knows host, method and path alone, so it is given this: `rules` without read-only
// hosts, and without the rules that terms narrow.
Rules without_terms(Rules rules);

// What find_gains() then cannot see, compared rule by rule. If both find nothing, and every host
// that was read-only still is, no operation gains. It may list a change that does no harm.
TermGains find_term_gains(const Policy& before, const Policy& after);

}  // namespace stashbase::policy
