#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>

#include "policy/policy.h"
#include "proxy/failure.h"
#include "proxy/net/loop.h"

namespace stashbase::proxy {

// Counts the requests of each rule that has a budget.
class Budgets {
 public:
  explicit Budgets(const policy::Policy& policy) { follow(policy); }

  // From now on the rules are this policy's, and the earlier one must last until this returns. A
  // rule keeps its count wherever it moves; one that was rewritten takes over that of its old form.
  void follow(const policy::Policy& policy);
  // Why a request could not be charged now.
  std::optional<Failure> check(std::span<const policy::Rule* const> rules);
  // Counts one request against all of the rules or, if one of them is spent, against none.
  std::optional<Failure> charge(std::span<const policy::Rule* const> rules);

 private:
  struct Account {
    std::string list;  // that its rule is in
    std::uint64_t total = 0;
    std::deque<Clock::time_point> last_minute;
  };

  policy::TextMap<Account> accounts_;  // by list, and what the rule matches
  std::map<const policy::Rule*, Account*> by_rule_;
};

}  // namespace stashbase::proxy
