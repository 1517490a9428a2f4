#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "policy/policy.h"
#include "policy/region.h"

namespace stashbase::policy {

// One host, one method and one path of a rule.
struct Clause {
  Region region;
  const Rule* rule;
  const PathPattern* pattern;  // null: any path

  bool allows() const { return rule->action == Action::kAllow; }
};

// A list of rules as one lens reads it, taken apart and indexed for questions about regions.
// Clauses stand in the list's order, at the same places for every lens.
class Clauses {
 public:
  // `rules` outlive it. Throws SearchLimit, as do its searches.
  // A rule that is `partial` leaves some requests of its regions to later ones, so covers none.
  Clauses(std::span<const Rule> rules, std::size_t lens, Budget& budget,
          const std::function<bool(const Rule&)>& partial = nullptr);

  const std::vector<Clause>& all() const { return clauses_; }
  // The first clause that covers `region`, if any; with `exact`, of those that name its host.
  const Clause* first_covering(const Region& region, bool exact) const;
  // Those with `action` that may overlap `region` and stand before `end`, which may be null.
  std::vector<const Clause*> overlapping(const Region& region, bool exact, Action action,
                                         const Clause* end) const;

 private:
  using Places = std::vector<std::uint32_t>;
  struct Group {
    // Each clause is filed under one short piece of its path, which whatever it covers has too.
    std::unordered_map<std::uint32_t, Places> by_piece;
    Places by_action[2];
  };
  std::vector<const Group*> groups_covering(const HostPattern& host, bool exact) const;

  Budget* budget_;
  std::vector<Clause> clauses_;
  TextMap<Group> exact_;
  TextMap<Group> subdomains_;  // "" holds "*"
  Places by_action_[2];
};

// Lens 0, and one more for each other way in which the lenses read these policies' patterns.
std::vector<std::size_t> distinct_lenses(std::initializer_list<const Policy*> policies);

}  // namespace stashbase::policy
