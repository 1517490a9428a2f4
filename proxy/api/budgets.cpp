#include "proxy/api/budgets.h"

#include <fmt/format.h>

#include <set>

#include "policy/rule_sets.h"

namespace stashbase::proxy {
namespace {

// What the rule matches, whatever its budget is and whether or not it asks.
std::string identity_of(policy::Rule rule) {
  policy::Terms terms = *rule.terms;
  terms.per_run = terms.per_minute = 0;
  terms.ask = false;
  rule.terms = std::make_shared<const policy::Terms>(std::move(terms));
  return rule.to_string();
}

}  // namespace

void Budgets::follow(const policy::Policy& policy) {
  auto gone = std::exchange(by_rule_, {});
  std::vector<const policy::Rule*> fresh;
  std::set<const Account*> kept;
  const auto open = [&](const std::string& list, const policy::RuleList& rules) {
    for (const policy::Rule& rule : rules.rules()) {
      if (!rule.terms || !rule.terms->has_budget()) continue;
      Account& account = accounts_[list + ' ' + identity_of(rule)];
      account.list = list;
      if (account.total == 0) fresh.push_back(&rule);
      kept.insert(&account);
      by_rule_[&rule] = &account;
    }
  };
  open("network", policy.rules());
  open("exceptions", policy.exceptions());
  for (const auto& [name, rules] : policy.secrets()) open("secrets." + name, rules);

  std::erase_if(gone, [&](const auto& entry) { return kept.contains(entry.second); });
  for (const policy::Rule* rule : fresh) {
    Account& heir = *by_rule_.at(rule);
    for (const auto& [old_rule, old] : gone) {
      if (old->total > heir.total && old->list == heir.list && may_overlap(*old_rule, *rule))
        heir = *old;
    }
  }
}

std::optional<Failure> Budgets::check(std::span<const policy::Rule* const> rules) {
  if (rules.empty()) return std::nullopt;
  const Clock::time_point now = Clock::now();
  constexpr auto kMinute = std::chrono::minutes(1);
  for (const policy::Rule* rule : rules) {
    const policy::Terms& terms = *rule->terms;
    auto& [list, total, recent] = *by_rule_.at(rule);
    while (!recent.empty() && recent.front() + kMinute <= now) recent.pop_front();
    const auto spent = [&](std::uint32_t most, std::string_view period) {
      return fmt::format("the budget of {} is spent: {} request{} a {}",
                         policy::printable(rule->origin.to_string()), most, most == 1 ? "" : "s",
                         period);
    };
    if (terms.per_run != 0 && total >= terms.per_run)
      return Failure{kBudgetSpent, spent(terms.per_run, "run")};
    if (terms.per_minute != 0 && recent.size() >= terms.per_minute) {
      return Failure{
          .kind = kRateLimited,
          .message = spent(terms.per_minute, "minute"),
          .retry_after = std::chrono::ceil<std::chrono::seconds>(recent.front() + kMinute - now)};
    }
  }
  return std::nullopt;
}

std::optional<Failure> Budgets::charge(std::span<const policy::Rule* const> rules) {
  if (auto refusal = check(rules)) return refusal;
  for (const policy::Rule* rule : rules) {
    Account& account = *by_rule_.at(rule);
    ++account.total;
    if (rule->terms->per_minute != 0) account.last_minute.push_back(Clock::now());
  }
  return std::nullopt;
}

}  // namespace stashbase::proxy
