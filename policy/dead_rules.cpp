#include "policy/dead_rules.h"

#include <algorithm>
#include <map>
#include <set>

#include "policy/search.h"

namespace stashbase::policy {
namespace {

// The earlier rule that leaves `clause` nothing to do, if there is one.
const Rule* shadow_of(const Clause& clause, const Clauses& list) {
  const Clause* first = list.first_covering(clause.region, false);
  if (first->rule == clause.rule) return nullptr;
  if (!clause.allows() || clause.region.host.kind != HostPattern::Kind::kExact) return first->rule;
  // A name reaches private addresses even where a wildcard before it allows the request.
  const Clause* named = list.first_covering(clause.region, true);
  if (named->rule != clause.rule) return named->rule;
  const bool never_allowed =
      !first->allows() && list.overlapping(clause.region, false, Action::kAllow, first).empty();
  return never_allowed ? first->rule : nullptr;
}

void find_shadowed(const RuleList& rules, const std::vector<std::size_t>& lenses, Budget& budget,
                   DeadRules& dead) {
  std::map<const Rule*, std::set<const Rule*>> suspects;
  for (const Rule& rule : rules.rules()) suspects[&rule];
  for (const std::size_t lens : lenses) {
    if (suspects.empty()) break;
    const Clauses list(rules.rules(), lens, budget);
    for (const Clause& clause : list.all()) {
      const auto suspect = suspects.find(clause.rule);
      if (suspect == suspects.end()) continue;
      if (const Rule* earlier = shadow_of(clause, list)) {
        suspect->second.insert(earlier);
      } else {
        suspects.erase(suspect);
      }
    }
  }
  for (const auto& [rule, by] : suspects) dead.shadowed.push_back({rule, {by.begin(), by.end()}});
}

// A request must pass every lens, so one lens that lets none pass is proof.
void find_stranded(const Policy& policy, const std::vector<std::size_t>& lenses, Budget& budget,
                   DeadRules& dead) {
  if (policy.secrets().empty()) return;
  for (const std::size_t lens : lenses) {
    const Clauses main(policy.rules().rules(), lens, budget);
    for (const Policy::Secret& secret : policy.secrets()) {
      if (std::ranges::count(dead.stranded, &secret) > 0) continue;
      const Clauses own(secret.rules.rules(), lens, budget);
      const Search search{{allows(own), does_not_deny(main)}, true};
      const auto is_usable = [&](const Clause& clause) {
        return clause.allows() &&
               search.run(clause.region, budget, [](const Region&) { return true; });
      };
      if (std::ranges::none_of(own.all(), is_usable)) dead.stranded.push_back(&secret);
    }
  }
}

}  // namespace

DeadRules find_dead_rules(const Policy& policy) {
  DeadRules dead;
  Budget budget;
  const std::vector<std::size_t> lenses = distinct_lenses({&policy});
  try {
    find_shadowed(policy.rules(), lenses, budget, dead);
    for (const Policy::Secret& secret : policy.secrets()) {
      find_shadowed(secret.rules, lenses, budget, dead);
    }
    find_stranded(policy, lenses, budget, dead);
  } catch (const SearchLimit&) {
    dead.complete = false;
  }
  return dead;
}

}  // namespace stashbase::policy
