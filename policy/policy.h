#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "policy/api/terms.h"
#include "policy/host.h"
#include "policy/path.h"
#include "policy/text.h"

namespace stashbase::policy {

enum class Action { kAllow, kDeny };

// As a profile has it: "allow", "deny" or "ask".
std::string_view word_for(Action action, bool asks);

// Where a rule was written.
struct Origin {
  std::string key;   // "deny_hosts", "network.github.rules[2]", "secrets.GH_TOKEN.hosts"
  std::string file;  // a path, or "built-in coding"
  std::uint32_t line = 0;

  std::string to_string() const;  // key (file:line)
};

struct Rule {
  Action action = Action::kDeny;
  std::vector<HostPattern> hosts;
  std::vector<std::string> methods;  // upper case; empty: any
  std::vector<PathPattern> paths;    // empty: any
  Origin origin;
  std::shared_ptr<const Terms> terms;  // null: none
  // Allow rules for the same hosts. What one of them matches is left to the rules after this deny.
  std::vector<Rule> unless;

  bool asks() const { return terms && terms->ask; }
  std::string to_string() const;  // allow GET,HEAD api.github.com:443 /repos/*
};

// An ordered list of rules, indexed by host so that a search never visits another host's rules.
class RuleList {
 public:
  RuleList() = default;
  explicit RuleList(std::vector<Rule> rules);

  const std::vector<Rule>& rules() const { return rules_; }

  struct Candidate {
    std::uint32_t rule;
    std::uint32_t host;  // index into that rule's hosts
  };
  // Calls `visit` with each group of candidates whose pattern matches `host`, the most specific
  // first. Within a group they are in the list's order.
  template <typename Visit>
  void for_host(std::string_view host, Visit&& visit) const {
    if (const auto exact = exact_.find(host); exact != exact_.end()) visit(exact->second);
    while (!subdomains_.empty()) {
      take_until(host, '.');
      if (host.empty()) break;
      if (const auto parent = subdomains_.find(host); parent != subdomains_.end()) {
        visit(parent->second);
      }
    }
    visit(any_);
  }

 private:
  std::vector<Rule> rules_;
  TextMap<std::vector<Candidate>> exact_;
  TextMap<std::vector<Candidate>> subdomains_;
  std::vector<Candidate> any_;
};

// Where one secret may go.
struct SecretRules {
  std::string name;
  std::vector<Rule> rules;  // in any order; the short form `hosts` is an allow rule
};

// Hosts at which a rule allows a write only if it names the method or the operation, and a read of
// credentials only if it names the operation.
struct ReadOnly {
  Protocol protocol;
  std::vector<HostPattern> hosts;
  Origin origin;
};

// A policy as written, in the steps of the decision.
struct Rules {
  std::vector<Rule> deny_hosts;
  std::vector<Rule> network;
  std::vector<Rule> egress_hosts;
  std::vector<SecretRules> secrets;
  std::vector<Rule> raw_tcp;  // each has one exact host with a port
  std::vector<ReadOnly> read_only;
  // Each makes an exception to read_only, of what other rules allow. It opens nothing itself.
  std::vector<Rule> exceptions;
};

// An immutable snapshot, ready for decide().
class Policy {
 public:
  struct Secret {
    std::string name;
    RuleList rules;  // in the order in which they are tried
  };

  explicit Policy(Rules rules);

  // The same, with these secrets at the first indexes. One that it lacks may go nowhere.
  Policy with_secrets_first(const std::vector<std::string>& names) const;
  // What it allows if the user never agrees: each rule that asks denies.
  Policy unattended() const;

  // deny_hosts, the network rules, then egress_hosts: the first match wins.
  const RuleList& rules() const { return rules_; }
  bool is_deny_host(const Rule& rule) const;
  bool is_egress_host(const Rule& rule) const;
  // The rule that lets a connection through unread, or null. Any deny or ask stands before it.
  const Rule* raw_tcp_rule(const Authority& to) const;
  // Whether some rule allows some request to `host`, whatever denies stand before it.
  bool may_allow(std::string_view host) const;
  // Null if it is not read-only there.
  const ReadOnly* read_only_at(const Authority& to) const;
  const std::vector<ReadOnly>& read_only() const { return read_only_; }
  const RuleList& exceptions() const { return exceptions_; }
  // The rules, a secret's too, whose terms take more than host, method and path to match.
  const RuleList& narrowed() const { return narrowed_; }
  // In the order of Rules::secrets.
  const std::vector<Secret>& secrets() const { return secrets_; }

 private:
  std::size_t deny_host_count_;
  std::size_t egress_host_count_;
  RuleList rules_;
  RuleList raw_tcp_;
  std::vector<Secret> secrets_;
  std::vector<ReadOnly> read_only_;
  RuleList exceptions_;
  RuleList narrowed_;
};

}  // namespace stashbase::policy
