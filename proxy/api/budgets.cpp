#include "proxy/api/budgets.h"

#include <fmt/format.h>

namespace stashbase::proxy {

Budgets::Account& Budgets::account_of(const policy::Rule& rule) {
  return accounts_[rule.origin.key];
}

std::optional<Failure> Budgets::charge(std::span<const policy::Rule* const> rules) {
  if (rules.empty()) return std::nullopt;
  const Clock::time_point now = Clock::now();
  constexpr auto kMinute = std::chrono::minutes(1);
  for (const policy::Rule* rule : rules) {
    const policy::Terms& terms = *rule->terms;
    auto& [total, recent] = account_of(*rule);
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
  for (const policy::Rule* rule : rules) {
    Account& account = account_of(*rule);
    ++account.total;
    if (rule->terms->per_minute != 0) account.last_minute.push_back(now);
  }
  return std::nullopt;
}

}  // namespace stashbase::proxy
