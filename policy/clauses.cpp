#include "policy/clauses.h"

#include <algorithm>

namespace stashbase::policy {
namespace {

using Kind = HostPattern::Kind;

constexpr std::size_t kStepsPerClause = 100;
constexpr std::size_t kMostClauses = 500'000;

// Visits the empty piece, and each run of up to four characters without a wildcard.
template <typename Visit>
void for_each_piece(std::string_view path, Visit&& visit) {
  visit(0);
  for (; !path.empty(); path.remove_prefix(1)) {
    std::uint32_t piece = 0;
    for (const char c : path.substr(0, sizeof piece)) {
      if (c == kWildcard) break;
      piece = piece << 8 | static_cast<unsigned char>(c);
      visit(piece);
    }
  }
}

std::string path_of(const PathPattern* pattern, std::size_t lens) {
  const bool any = pattern == nullptr || !pattern->through(lens).starts_with('/');
  return any ? std::string{'/', kWildcard} : pattern->through(lens);
}

std::size_t slot_of(Action action) { return action == Action::kAllow ? 0 : 1; }

}  // namespace

Clauses::Clauses(std::span<const Rule> rules, std::size_t lens, Budget& budget,
                 const std::function<bool(const Rule&)>& partial)
    : budget_(&budget) {
  for (const Rule& rule : rules) {
    const std::size_t paths = std::max<std::size_t>(rule.paths.size(), 1);
    const std::size_t methods = std::max<std::size_t>(rule.methods.size(), 1);
    if (clauses_.size() + rule.hosts.size() * paths * methods > kMostClauses) throw SearchLimit();
    for (const HostPattern& host : rule.hosts) {
      for (std::size_t i = 0; i < paths * methods; ++i) {
        const PathPattern* pattern = rule.paths.empty() ? nullptr : &rule.paths[i / methods];
        Region region{host, rule.methods.empty() ? "" : rule.methods[i % methods],
                      path_of(pattern, lens)};
        budget.spend(kStepsPerClause + 10 * region.path.size());
        clauses_.push_back({std::move(region), &rule, pattern});
      }
    }
  }
  for (std::uint32_t place = 0; place < clauses_.size(); ++place) {
    const auto& [region, rule, pattern] = clauses_[place];
    Group& group = (region.host.kind == Kind::kExact ? exact_ : subdomains_)[region.host.name];
    // The least used piece, and of those the longest, tells this clause from the others best.
    std::uint32_t best = 0;
    std::size_t least = SIZE_MAX;
    for_each_piece(region.path, [&](std::uint32_t piece) {
      const auto filed = group.by_piece.find(piece);
      const std::size_t count = filed == group.by_piece.end() ? 0 : filed->second.size();
      if (count > least || (count == least && piece < best)) return;
      least = count;
      best = piece;
    });
    if (!partial || !partial(*rule)) group.by_piece[best].push_back(place);
    group.by_action[slot_of(rule->action)].push_back(place);
    by_action_[slot_of(rule->action)].push_back(place);
  }
}

std::vector<const Clauses::Group*> Clauses::groups_covering(const HostPattern& host,
                                                            bool exact) const {
  std::vector<const Group*> groups;
  const auto add = [&](const TextMap<Group>& map, std::string_view name) {
    budget_->spend(10);
    if (const auto found = map.find(name); found != map.end()) groups.push_back(&found->second);
  };
  std::string_view name = host.name;
  add(host.kind == Kind::kExact ? exact_ : subdomains_, name);
  while (!exact && !name.empty() && !subdomains_.empty()) {
    take_until(name, '.');
    add(subdomains_, name);
  }
  return groups;
}

const Clause* Clauses::first_covering(const Region& region, bool exact) const {
  if (exact && region.host.kind != Kind::kExact) return nullptr;
  std::size_t first = clauses_.size();
  for (const Group* group : groups_covering(region.host, exact)) {
    for_each_piece(region.path, [&](std::uint32_t piece) {
      budget_->spend(3);
      const auto filed = group->by_piece.find(piece);
      if (filed == group->by_piece.end()) return;
      for (const std::uint32_t place : filed->second) {
        if (place >= first) break;
        budget_->spend(3 + region.path.size() / 32);
        if (clauses_[place].region.covers(region)) first = place;
      }
    });
  }
  return first == clauses_.size() ? nullptr : &clauses_[first];
}

std::vector<const Clause*> Clauses::overlapping(const Region& region, bool exact, Action action,
                                                const Clause* end) const {
  std::vector<const Clause*> found;
  const auto scan = [&](const Places& places) {
    for (const std::uint32_t place : places) {
      const Clause& clause = clauses_[place];
      if (end != nullptr && &clause >= end) break;
      budget_->spend(3);
      if (exact && clause.region.host.kind != Kind::kExact) continue;
      if (clause.region.may_overlap(region)) found.push_back(&clause);
    }
  };
  if (region.host.kind == Kind::kExact) {
    for (const Group* group : groups_covering(region.host, exact)) {
      scan(group->by_action[slot_of(action)]);
    }
  } else {
    scan(by_action_[slot_of(action)]);
  }
  return found;
}

std::vector<std::size_t> distinct_lenses(std::initializer_list<const Policy*> policies) {
  std::vector<const PathPattern*> ambiguous;
  const auto collect = [&](const RuleList& list) {
    for (const Rule& rule : list.rules()) {
      for (const PathPattern& pattern : rule.paths) {
        if (!pattern.plain()) ambiguous.push_back(&pattern);
      }
    }
  };
  for (const Policy* policy : policies) {
    collect(policy->rules());
    for (const Policy::Secret& secret : policy->secrets()) collect(secret.rules);
  }
  std::vector<std::size_t> lenses;
  for (std::size_t lens = 0; lens < kLensCount; ++lens) {
    const auto reads_alike = [&](std::size_t other) {
      return std::ranges::all_of(ambiguous, [&](const PathPattern* pattern) {
        return pattern->through(lens) == pattern->through(other);
      });
    };
    if (std::ranges::none_of(lenses, reads_alike)) lenses.push_back(lens);
  }
  return lenses;
}

}  // namespace stashbase::policy
