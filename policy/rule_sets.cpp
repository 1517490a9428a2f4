#include "policy/rule_sets.h"

#include <algorithm>

#include "policy/api/conditions.h"
#include "policy/region.h"

namespace stashbase::policy {
namespace {

template <typename Item, typename Test>
bool any_pair(const std::vector<Item>& a, const std::vector<Item>& b, Test test) {
  return std::ranges::find_first_of(a, b, test) != a.end();
}

// In these two, an empty list stands for everything.
template <typename Item, typename Test>
bool lists_meet(const std::vector<Item>& a, const std::vector<Item>& b, Test test) {
  return a.empty() || b.empty() || any_pair(a, b, test);
}

template <typename Item, typename Test>
bool list_covers(const std::vector<Item>& wide, const std::vector<Item>& narrow, Test test) {
  return wide.empty() || (!narrow.empty() && std::ranges::all_of(narrow, [&](const Item& item) {
           return std::ranges::any_of(wide, [&](const Item& other) { return test(other, item); });
         }));
}

bool paths_meet(const PathPattern& a, const PathPattern& b) {
  return !a.plain() || !b.plain() || may_match_alike(a.through(0), b.through(0));
}

bool path_covers(const PathPattern& wide, const PathPattern& narrow) {
  const std::size_t lenses = wide.plain() && narrow.plain() ? 1 : kLensCount;
  for (std::size_t lens = 0; lens < lenses; ++lens) {
    if (!glob_matches(wide.through(lens), narrow.through(lens))) return false;
  }
  return true;
}

std::string as_glob(std::string text) {
  std::ranges::replace(text, '*', kWildcard);
  return text;
}

bool resource_covers(const std::string& wide, const std::string& narrow) {
  return glob_matches(wide, narrow, '*');
}

bool terms_cover(const Rule& wide, const Rule& narrow) {
  if (!wide.terms || !wide.terms->narrows()) return true;
  if (!narrow.terms) return false;
  const Terms& outer = *wide.terms;
  const Terms& inner = *narrow.terms;
  // An allow and a deny differ on a request that leaves its resource or body open. Git names the
  // ref in all but a tentative operation, which only the allow matches.
  const auto is_git = [](const std::string& name) { return protocol_of(name) == Protocol::kGit; };
  const bool alike = wide.action == narrow.action;
  if (!outer.resources.empty() && !alike &&
      (wide.action != Action::kAllow || !std::ranges::all_of(inner.operations, is_git))) {
    return false;
  }
  if (outer.body && !(alike && inner.body && implies(*inner.body, *outer.body))) return false;
  return list_covers(outer.resources, inner.resources, resource_covers) &&
         list_covers(outer.operations, inner.operations, [](const auto& a, const auto& b) {
           return a == b || resource_covers(lowered(a), lowered(b));
         });
}

bool is_writing(const std::string& method) {
  return method != "GET" && method != "HEAD" && method != "OPTIONS";
}

}  // namespace

std::size_t steps_to_compare(const Rule& a, const Rule& b) {
  const auto names = [](const Rule& rule) {
    return rule.terms ? rule.terms->operations.size() + rule.terms->resources.size() : 0;
  };
  return 3 * (a.hosts.size() * b.hosts.size() + a.methods.size() * b.methods.size() +
              a.paths.size() * b.paths.size() + 4 * names(a) * names(b) +
              10 * a.unless.size() * b.unless.size());
}

bool may_meet(const Rule& a, const Rule& b) {
  return lists_meet(a.hosts, b.hosts, hosts_overlap) &&
         lists_meet(a.methods, b.methods, std::equal_to()) &&
         lists_meet(a.paths, b.paths, paths_meet);
}

bool may_overlap(const Rule& a, const Rule& b) {
  if (!may_meet(a, b)) return false;
  // A deny of any field matches a persisted query, which could be that field.
  const auto is_persisted = [](const Rule& rule) {
    return rule.terms && rule.terms->names({"graphql:persisted"});
  };
  return !a.terms || !b.terms || is_persisted(a) || is_persisted(b) ||
         lists_meet(a.terms->operations, b.terms->operations, [](const auto& x, const auto& y) {
           return x == y || may_match_alike(as_glob(lowered(x)), as_glob(lowered(y)));
         });
}

bool may_be_read_only(const Rule& rule, const Policy& policy) {
  return std::ranges::any_of(policy.read_only(), [&](const ReadOnly& entry) {
    return any_pair(entry.hosts, rule.hosts, hosts_overlap);
  });
}

bool may_lift(const Rule& rule, const Policy& policy) {
  const bool names_host =
      std::ranges::count(rule.hosts, HostPattern::Kind::kExact, &HostPattern::kind) > 0;
  const auto lifts = [&](const std::string& method) { return names_host || is_writing(method); };
  return rule.action == Action::kAllow &&
         (names_operations(rule) || rule.asks() || std::ranges::any_of(rule.methods, lifts)) &&
         may_be_read_only(rule, policy);
}

bool matches_all_of(const Rule& wide, const Rule& narrow) {
  return list_covers(wide.hosts, narrow.hosts, host_covers) &&
         list_covers(wide.methods, narrow.methods, std::equal_to()) &&
         list_covers(wide.paths, narrow.paths, path_covers) && terms_cover(wide, narrow);
}

bool surely_covers(const Rule& wide, const Rule& narrow, const Policy& policy) {
  const bool both_allow = wide.action == Action::kAllow && narrow.action == Action::kAllow;
  const auto has_host = [&](const HostPattern& a, const HostPattern& b) {
    return host_covers(a, b) && (!both_allow || a.reach() >= b.reach());
  };
  if (!list_covers(wide.hosts, narrow.hosts, has_host) || !matches_all_of(wide, narrow))
    return false;
  const auto stays_open = [&](const Rule& open) {
    return std::ranges::any_of(
        narrow.unless, [&](const Rule& other) { return surely_covers(other, open, policy); });
  };
  if (!std::ranges::all_of(wide.unless, stays_open)) return false;
  if (!both_allow || names_operations(wide) || !may_lift(narrow, policy)) return true;
  if (names_operations(narrow)) return false;
  if (wide.asks()) return true;
  // An ask is an exception also for a write that comes by GET.
  return !wide.methods.empty() &&
         (!narrow.asks() || std::ranges::all_of(narrow.methods, is_writing));
}

}  // namespace stashbase::policy
