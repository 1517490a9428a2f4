#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "policy/policy.h"
#include "profiles/document.h"

namespace stashbase::profiles {

// A required key that is "allow" or "deny".
policy::Action action_in(Table& rule, std::string_view name);

// Reads each form of rule, and counts them against kMaxRules.
class RuleParser {
 public:
  // egress_hosts or deny_hosts: a rule for each entry.
  std::vector<policy::Rule> hosts(const Value& list, policy::Action action);
  // The rules of every group, in file order.
  std::vector<policy::Rule> network(const Value& groups);
  // The `rules` of a [secrets.NAME] table or, without any, its `hosts`.
  std::vector<policy::Rule> secret(const Value& secret, Table& table);

 private:
  bool admit(const Value& rule);

  std::size_t count_ = 0;
};

}  // namespace stashbase::profiles
