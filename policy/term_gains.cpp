#include "policy/term_gains.h"

#include <algorithm>
#include <set>
#include <span>

#include "policy/region.h"
#include "policy/rule_sets.h"

namespace stashbase::policy {
namespace {

using Kind = TermGain::Kind;
using List = std::span<const Rule>;

bool allows(const Rule& rule) { return rule.action == Action::kAllow; }
List ahead_of(const Rule& rule, List list) { return {list.data(), &rule}; }

List rules_of(const std::string& secret, const Policy& policy) {
  const auto found = std::ranges::find(policy.secrets(), secret, &Policy::Secret::name);
  return found == policy.secrets().end() ? List() : found->rules.rules();
}

bool is_within_budget(const Rule& rule, const Terms& budget) {
  const auto within = [](std::uint32_t now, std::uint32_t then) {
    return then == 0 || (now != 0 && now <= then);
  };
  return rule.terms && within(rule.terms->per_run, budget.per_run) &&
         within(rule.terms->per_minute, budget.per_minute);
}

class Comparison {
 public:
  Comparison(const Policy& before, const Policy& after)
      : before_(before),
        after_(after),
        old_main_(before.rules().rules()),
        new_main_(after.rules().rules()) {}

  TermGains run() {
    try {
      compare({old_main_, new_main_, {}, true});
      for (const auto& [name, list] : after_.secrets()) {
        compare({rules_of(name, before_), list.rules(), name});
      }
      compare({before_.exceptions().rules(), after_.exceptions().rules()});
    } catch (const SearchLimit&) {
      gains_.complete = false;
    }
    return std::move(gains_);
  }

 private:
  // One list of rules in both policies.
  struct Lists {
    List before;
    List after;
    std::string secret;
    bool main = false;
  };

  void compare(const Lists& lists) {
    for (const Rule& rule : lists.after) {
      if (allows(rule) && is_entangled(rule)) check_allow(rule, lists);
    }
    for (const Rule& rule : lists.before) {
      if (rule.terms && rule.terms->has_budget()) check_budget(rule, lists);
    }
  }

  // Whether more than host, method and path may decide some request that it matches.
  bool is_entangled(const Rule& rule) {
    const auto meets = [&](const Rule& other) {
      spend(other, rule);
      return may_meet(other, rule);
    };
    return is_narrowed(rule) || may_be_read_only(rule, after_) ||
           std::ranges::any_of(before_.narrowed().rules(), meets) ||
           std::ranges::any_of(after_.narrowed().rules(), meets);
  }

  // It gives nothing if an old allow covers it, and what stood in that one's way is still denied.
  void check_allow(const Rule& rule, const Lists& lists) {
    const List old_list = lists.before;
    const List new_list = lists.after;
    const List ahead = ahead_of(rule, new_list);
    const auto blocks = [&](const Rule& other) { return overlap(other, rule); };
    const auto first = std::ranges::find_if(ahead, blocks);
    if (first != ahead.end() && !allows(*first) && covers(*first, rule)) return;
    const Rule* old = covering(rule, old_list);
    if (old == nullptr) {
      return gains_.list.push_back(
          {may_lift(rule, after_) ? Kind::kException : Kind::kAllow, &rule, lists.secret});
    }
    check_denies(rule, ahead_of(*old, old_list), ahead, lists.secret);
    if (!lists.main) check_denies(rule, old_main_, new_main_, {});
  }

  void check_denies(const Rule& allow, List old_list, List new_list, const std::string& secret) {
    for (const Rule& deny : old_list) {
      if (allows(deny) || lifted_.contains(&deny) || !overlap(deny, allow)) continue;
      if (covering(deny, new_list) != nullptr) continue;
      lifted_.insert(&deny);
      gains_.list.push_back({Kind::kDeny, &deny, secret});
    }
  }

  // It holds if all that it counted is now denied, or counted by one rule that allows no more.
  void check_budget(const Rule& rule, const Lists& lists) {
    const List old_list = lists.before;
    const List new_list = lists.after;
    std::vector<const Rule*> heirs;
    const auto all_taken = [&](List list) {
      return std::ranges::any_of(list, [&](const Rule& other) {
        if (!overlap(other, rule)) return false;
        const bool inherits = allows(other) && !(list.data() == new_list.data() &&
                                                 covering(other, ahead_of(rule, old_list)));
        if (inherits) heirs.push_back(&other);
        return covers(other, rule);
      });
    };
    // A secret's rule opens a host that no network rule matches.
    if (!all_taken(new_list) && lists.main) {
      for (const Policy::Secret& other : after_.secrets()) all_taken(other.rules.rules());
    }
    const auto looser = std::ranges::find_if(
        heirs, [&](const Rule* heir) { return !is_within_budget(*heir, *rule.terms); });
    if (looser != heirs.end() || heirs.size() > 1) {
      gains_.list.push_back(
          {Kind::kBudget, &rule, lists.secret, looser != heirs.end() ? *looser : heirs.front()});
    }
  }

  // The first rule of the same action that covers it.
  const Rule* covering(const Rule& rule, List list) {
    const auto found = std::ranges::find_if(list, [&](const Rule& other) {
      budget_.spend(1);
      return other.action == rule.action && covers(other, rule);
    });
    return found == list.end() ? nullptr : &*found;
  }

  bool covers(const Rule& a, const Rule& b) {
    spend(a, b);
    return surely_covers(a, b, after_);
  }
  bool overlap(const Rule& a, const Rule& b) {
    spend(a, b);
    return may_overlap(a, b);
  }
  void spend(const Rule& a, const Rule& b) { budget_.spend(steps_to_compare(a, b)); }

  const Policy& before_;
  const Policy& after_;
  List old_main_;
  List new_main_;
  Budget budget_;
  std::set<const Rule*> lifted_;
  TermGains gains_;
};

}  // namespace

Rules without_terms(Rules rules) {
  std::erase_if(rules.network, is_narrowed);
  for (SecretRules& secret : rules.secrets) std::erase_if(secret.rules, is_narrowed);
  rules.read_only.clear();
  return rules;
}

TermGains find_term_gains(const Policy& before, const Policy& after) {
  return Comparison(before, after).run();
}

}  // namespace stashbase::policy
