#pragma once

#include <deque>
#include <optional>
#include <span>

#include "policy/policy.h"
#include "proxy/failure.h"
#include "proxy/net/loop.h"

namespace stashbase::proxy {

// Counts the requests of each rule that has a budget.
class Budgets {
 public:
  // Counts one request against all of the rules or, if one of them is spent, against none.
  std::optional<Failure> charge(std::span<const policy::Rule* const> rules);

 private:
  struct Account {
    std::uint64_t total = 0;
    std::deque<Clock::time_point> last_minute;
  };
  Account& account_of(const policy::Rule& rule);

  policy::TextMap<Account> accounts_;
};

}  // namespace stashbase::proxy
