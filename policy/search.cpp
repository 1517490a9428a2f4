#include "policy/search.h"

#include <algorithm>

namespace stashbase::policy {
namespace {

using Kind = HostPattern::Kind;

constexpr int kDeepest = 64;
constexpr std::size_t kMostExceptions = 3;

struct Obstacle {
  const FirstMatch* condition;
  const Clause* clause;  // the first that covers the region, if one does
};

std::optional<Obstacle> obstacle_in(const Search& search, const Region& region) {
  for (const FirstMatch& condition : search.conditions) {
    const Clause* first = condition.list->first_covering(region, condition.exact);
    if (first == nullptr ? !condition.or_none : first->rule->action != condition.action) {
      return Obstacle{&condition, first};
    }
  }
  return std::nullopt;
}

bool explore(const Search& search, const Region& region, int depth, Budget& budget,
             const std::function<bool(const Region&)>& found) {
  if (search.carries_secret && region.method == "TRACE") return false;
  if (depth > kDeepest) throw SearchLimit();
  const auto obstacle = obstacle_in(search, region);
  if (!obstacle) return found(region);
  // What stops the typical request stops every other, unless an earlier clause takes it first.
  const FirstMatch& condition = *obstacle->condition;
  bool any = false;
  for (const Clause* earlier :
       condition.list->overlapping(region, condition.exact, condition.action, obstacle->clause)) {
    budget.spend(50);
    any |= std::ranges::any_of(
        region.common_with(earlier->region, budget),
        [&](const Region& part) { return explore(search, part, depth + 1, budget, found); });
  }
  return any;
}

}  // namespace

bool Search::run(const Region& region, Budget& budget,
                 const std::function<bool(const Region&)>& found) const {
  return explore(*this, region, 0, budget, found);
}

std::vector<Region> Search::exceptions_in(const Region& region, Budget& budget) const {
  std::vector<Region> exceptions;
  for (const auto& [list, action, or_none, exact] : conditions) {
    const Action opposite = action == Action::kAllow ? Action::kDeny : Action::kAllow;
    for (const Clause* earlier :
         list->overlapping(region, exact, opposite, list->first_covering(region, exact))) {
      if (exceptions.size() == kMostExceptions) return exceptions;
      const std::vector<Region> parts = region.common_with(earlier->region, budget);
      if (!parts.empty() && std::ranges::count(exceptions, parts.front()) == 0) {
        exceptions.push_back(parts.front());
      }
    }
  }
  return exceptions;
}

std::optional<Region> Search::example_in(Region region) const {
  // Settles one part of the request on the first choice that still meets the conditions.
  const auto settle = [&](const auto& choices, const auto& apply) {
    for (const auto& choice : choices) {
      Region narrower = region;
      apply(narrower, choice);
      if (obstacle_in(*this, narrower)) continue;
      region = std::move(narrower);
      return true;
    }
    return false;
  };
  constexpr std::string_view kLabels[] = {"x", "other", "unnamed-0"};
  constexpr std::uint16_t kPorts[] = {443, 8443, 80, 49152, 61234};
  constexpr std::string_view kMethods[] = {"GET", "POST", "PUT", "PATCH", "DELETE", "OTHER"};
  constexpr std::string_view kFillers[] = {"x", "other", "0", "~", "!"};
  const auto name = [](Region& r, std::string_view label) {
    r.host.name = std::string(label) + '.' + (r.host.kind == Kind::kAny ? "example" : r.host.name);
    r.host.kind = Kind::kExact;
  };
  const bool settled =
      (region.host.kind == Kind::kExact || settle(kLabels, name)) &&
      (region.host.port != 0 || settle(kPorts, [](Region& r, auto port) { r.host.port = port; })) &&
      (!region.method.empty() || settle(kMethods, [](Region& r, auto verb) { r.method = verb; })) &&
      settle(kFillers, [](Region& r, auto filler) { r.path = r.path_with(filler); });
  return settled ? std::optional(region) : std::nullopt;
}

}  // namespace stashbase::policy
