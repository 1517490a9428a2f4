#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "policy/policy.h"
#include "profiles/document.h"
#include "profiles/presets.h"

namespace stashbase::profiles {

// A required key that is "allow" or "deny".
policy::Action action_in(Table& rule, std::string_view name);

struct Ruling {
  policy::Action action;
  bool asks = false;
};
// The same, where it may also be "ask".
Ruling ruling_in(Table& rule, std::string_view name);

// A rule of `endpoint`, `method`, `path` and its terms.
policy::Rule endpoint_rule(const Value& value, Table& table, policy::Action action);

// Reads each form of rule, and counts them against kMaxRules.
class RuleParser {
 public:
  // egress_hosts or deny_hosts: a rule for each entry.
  std::vector<policy::Rule> hosts(const Value& list, policy::Action action);
  // raw_tcp: a rule for each entry.
  std::vector<policy::Rule> raw_tcp(const Value& list);
  // The rules of every group, in file order.
  std::vector<policy::Rule> network(const Value& groups);
  // The `rules` of a [secrets.NAME] table or, without any, its `hosts`; then its `presets`.
  std::vector<policy::Rule> secret(const Value& secret, Table& table);
  // Each preset of a list, once. They last as long as this parser.
  std::vector<const Preset*> presets(const Value& list);

 private:
  bool admit(const Value& rule);

  std::size_t count_ = 0;
  std::size_t unknown_presets_ = 0;
  policy::TextMap<Preset> presets_;
};

}  // namespace stashbase::profiles
