#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "policy/policy.h"
#include "policy/request.h"

namespace stashbase::profiles::learn {

// An allow rule for one host.
struct Grant {
  std::string secret;  // whose rule it is; empty for a network rule
  policy::Authority authority;
  std::set<std::string> methods;
  std::set<std::string> paths;
  std::set<std::string> operations;
  std::set<std::string> resources;

  policy::Rule to_rule() const;
};

// Whether a rule can name this request without naming others too.
bool can_be_spelled(const policy::Request& request);

bool only_reads(const policy::Request& request);

// Gathers requests, and makes few rules of them.
class Grants {
 public:
  // What is in `rules` keeps its meaning.
  explicit Grants(const policy::Rules& rules) : rules_(rules) {}

  // `request` can be spelled.
  void add(const policy::Request& request, const std::string& secret);
  std::vector<Grant> finish() const;

 private:
  struct Key {
    std::string secret;
    std::string host;
    std::uint16_t port = 0;
    std::string method;  // either this or an operation
    std::string operation;
    std::set<std::string> paths;  // of the operation
    bool has_resource = false;
    bool reads = false;

    auto operator<=>(const Key&) const = default;
  };
  Grant grant_of(const Key& key, const std::set<std::string>& targets) const;
  bool is_delicate(const policy::Authority& authority, bool reads) const;

  const policy::Rules& rules_;
  std::map<Key, std::set<std::string>> targets_;  // a method's paths, an operation's resources
};

}  // namespace stashbase::profiles::learn
