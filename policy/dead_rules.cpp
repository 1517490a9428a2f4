#include "policy/dead_rules.h"

#include <algorithm>
#include <map>
#include <set>

#include "policy/rule_sets.h"
#include "policy/search.h"

namespace stashbase::policy {
namespace {

// The earlier rule that leaves `clause` nothing to do, if there is one.
const Rule* shadow_of(const Clause& clause, const Clauses& list) {
  const Clause* first = list.first_covering(clause.region, false);
  if (first == nullptr || first->rule >= clause.rule) return nullptr;
  if (!clause.allows() || clause.region.host.kind != HostPattern::Kind::kExact) return first->rule;
  // A name reaches private addresses even where a wildcard before it allows the request.
  const Clause* named = list.first_covering(clause.region, true);
  if (named != nullptr && named->rule < clause.rule) return named->rule;
  const bool never_allowed =
      !first->allows() && list.overlapping(clause.region, false, Action::kAllow, first).empty();
  return never_allowed ? first->rule : nullptr;
}

// An earlier rule for operations that takes all that `rule` would, if there is one.
const Rule* shadow_by_terms(const Rule& rule, const RuleList& rules, const Policy& policy,
                            Budget& budget) {
  if (!names_operations(rule)) return nullptr;
  bool allowed_before = false;
  for (const Rule& earlier : std::span(rules.rules().data(), &rule)) {
    budget.spend(steps_to_compare(earlier, rule));
    // Behind a deny, an allow that names its host still lets an earlier allow's requests reach it.
    const bool widens_reach =
        allowed_before && earlier.action == Action::kDeny && rule.action == Action::kAllow;
    if (names_operations(earlier) && !widens_reach && surely_covers(earlier, rule, policy))
      return &earlier;
    allowed_before =
        allowed_before || (earlier.action == Action::kAllow && may_overlap(earlier, rule));
  }
  return nullptr;
}

void find_shadowed(const Policy& policy, const RuleList& rules,
                   const std::vector<std::size_t>& lenses, Budget& budget, DeadRules& dead) {
  std::map<const Rule*, std::set<const Rule*>> suspects;
  for (const Rule& rule : rules.rules()) {
    if (const Rule* earlier = shadow_by_terms(rule, rules, policy, budget)) {
      dead.shadowed.push_back({&rule, {earlier}});
    } else {
      suspects[&rule];
    }
  }
  // At a read-only host, a write goes past an allow that is no exception.
  const auto is_partial = [&](const Rule& rule) {
    return is_narrowed(rule) || (rule.action == Action::kAllow && may_be_read_only(rule, policy));
  };
  for (const std::size_t lens : lenses) {
    if (suspects.empty()) break;
    const Clauses list(rules.rules(), lens, budget, is_partial);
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
  const auto is_partial = [](const Rule& rule) {
    return rule.action == Action::kDeny && is_narrowed(rule);
  };
  for (const std::size_t lens : lenses) {
    const Clauses main(policy.rules().rules(), lens, budget, is_partial);
    for (const Policy::Secret& secret : policy.secrets()) {
      if (std::ranges::count(dead.stranded, &secret) > 0) continue;
      const Clauses own(secret.rules.rules(), lens, budget, is_partial);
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
    find_shadowed(policy, policy.rules(), lenses, budget, dead);
    for (const Policy::Secret& secret : policy.secrets()) {
      find_shadowed(policy, secret.rules, lenses, budget, dead);
    }
    find_stranded(policy, lenses, budget, dead);
  } catch (const SearchLimit&) {
    dead.complete = false;
  }
  return dead;
}

}  // namespace stashbase::policy
