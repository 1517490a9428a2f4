#include "profiles/agreement.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "policy/guard/wire.h"

namespace stashbase::profiles {
namespace {

namespace guard = policy::guard;
using policy::Protocol;
using policy::Rule;

// Any API may have a mutation of that name, and only GitHub's says something about gh.
bool reaches_github(const Rule& rule) {
  return std::ranges::any_of(rule.hosts, [](const policy::HostPattern& host) {
    return host.matches_host("api.github.com") || host.name.find("github") != std::string::npos ||
           host.name.ends_with(".ghe.com");
  });
}

// The allow rules that name operations, the secrets' too.
std::vector<const Rule*> naming_rules(const policy::Rules& rules) {
  std::vector<const Rule*> found;
  const auto add = [&](const std::vector<Rule>& list) {
    for (const Rule& rule : list) {
      if (rule.action == policy::Action::kAllow && rule.terms && !rule.terms->operations.empty())
        found.push_back(&rule);
    }
  };
  add(rules.network);
  for (const policy::SecretRules& secret : rules.secrets) add(secret.rules);
  return found;
}

bool is_read_only(const Profile& profile, Protocol api) {
  return std::ranges::count(profile.rules.read_only, api, &policy::ReadOnly::protocol) != 0;
}

}  // namespace

std::vector<std::string> guard_entries(const Profile& profile) {
  std::set<std::string> grants;
  for (const Rule* rule : naming_rules(profile.rules)) {
    for (const std::string& operation : rule->terms->operations) {
      const Protocol protocol = policy::protocol_of(operation);
      if (protocol == Protocol::kGraphql && !reaches_github(*rule)) continue;
      // Elsewhere the operation's name alone tells the command.
      const bool by_path = protocol == Protocol::kGithub || protocol == Protocol::kGcloud ||
                           protocol == Protocol::kAzure;
      if (!by_path || rule->terms->resources.empty()) {
        grants.insert(guard::grant_of(operation, ""));
        continue;
      }
      for (const std::string& resource : rule->terms->resources)
        grants.insert(guard::grant_of(operation, resource));
    }
  }
  std::vector<std::string> entries;
  entries.reserve(profile.guard_allow.size() + grants.size());
  for (const GuardException& entry : profile.guard_allow) entries.push_back(entry.to_string());
  entries.insert(entries.end(), grants.begin(), grants.end());
  return entries;
}

void add_wire_exceptions(const GuardException& entry, policy::Rules& rules) {
  const guard::Sent sent = guard::sent_by(entry.to_string());
  if (sent.narrower) return;
  const auto rule = [&](policy::Action action, policy::Terms terms) {
    return Rule{.action = action,
                .hosts = {policy::HostPattern::parse("*")},
                .origin = entry.origin,
                .terms = std::make_shared<policy::Terms>(std::move(terms))};
  };
  std::vector<Rule>& list = rules.exceptions;
  for (const guard::Sending& sending : sent.sendings) {
    const std::string& name = sending.operation;
    if (sending.resource.empty()) {
      list.insert(list.begin(), rule(policy::Action::kAllow, {.operations = {name}}));
      continue;
    }
    // The "*" in /repos/*/*/releases/* would also reach a branch named releases/1.
    if (name == "github:PATCH")
      list.push_back(
          rule(policy::Action::kDeny, {.operations = {name}, .resources = {"*/git/refs/*"}}));
    list.push_back(
        rule(policy::Action::kAllow, {.operations = {name}, .resources = {sending.resource}}));
  }
}

std::vector<Warning> disagreements_of(const Profile& profile) {
  std::set<Protocol> named;
  for (const Rule* rule : naming_rules(profile.rules)) {
    for (const std::string& operation : rule->terms->operations)
      named.insert(guard::api_of(operation));
  }
  std::vector<Warning> warnings;
  for (const GuardException& entry : profile.guard_allow) {
    const std::string text = entry.to_string();
    const guard::Sent sent = guard::sent_by(text);
    // Who has written such a rule knows about them, and it may be the one that is needed.
    if (!sent.api || !is_read_only(profile, *sent.api) || named.contains(*sent.api)) continue;
    if (!sent.sendings.empty() && !sent.narrower) continue;
    const std::string fix =
        sent.sendings.empty()
            ? "what it sends is not known. If it needs more than reads, add an allow rule with the "
              "`operation` that its refusal names"
            : fmt::format(
                  "the wire cannot be held to its operands and options. Add an allow rule "
                  "with operation = \"{}\" and the `resource` that you mean",
                  sent.sendings.front().operation);
    warnings.push_back(
        {"guard_only", entry.origin,
         fmt::format("`{}` passes the guard, but {} stays read-only on the wire, as {}.",
                     policy::printable(text), policy::name_of(*sent.api), fix)});
  }
  return warnings;
}

}  // namespace stashbase::profiles
