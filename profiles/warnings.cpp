#include "profiles/warnings.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "policy/dead_rules.h"
#include "policy/rule_sets.h"
#include "profiles/document.h"
#include "profiles/parse.h"
#include "profiles/variable_names.h"

namespace stashbase::profiles {
namespace {

using policy::Action;
using policy::HostPattern;
using policy::Rule;

constexpr std::size_t kMostNamed = 3;

std::string_view verb_of(const Rule& rule) {
  if (rule.asks()) return "asks about";
  return rule.action == Action::kAllow ? "allows" : "denies";
}

Warning shadow_warning(const policy::DeadRules::Shadowed& shadowed) {
  const auto& [rule, by] = shadowed;
  std::string names;
  for (std::size_t i = 0; i < std::min(by.size(), kMostNamed); ++i) {
    names += (i == 0 ? "" : " or ") + by[i]->origin.to_string();
  }
  if (by.size() > kMostNamed) names += fmt::format(" or {} more", by.size() - kMostNamed);
  const bool redundant = std::ranges::all_of(by, [&](const Rule* earlier) {
    return earlier->action == shadowed.rule->action && earlier->asks() == shadowed.rule->asks();
  });
  return {"shadowed_rule", rule->origin,
          fmt::format("this never {} anything: it is shadowed by {}, which is tried first. {}",
                      verb_of(*rule), names,
                      redundant ? "Remove it." : "Narrow the other, or change their order.")};
}

// Why an allow rule is broad, with the fix; or empty.
std::string breadth_of(const Rule& rule, bool of_secret) {
  for (const HostPattern& host : rule.hosts) {
    if (host.kind == HostPattern::Kind::kExact) continue;
    if (of_secret) {
      return fmt::format(
          "{} lets the secret go to whoever runs a host below that name. Name the hosts that need "
          "it.",
          host.to_string());
    }
    if (host.name.find('.') == std::string::npos) {
      return fmt::format("{} matches every {}. Name the hosts that the agent needs.",
                         host.to_string(),
                         host.name.empty() ? "public host" : "host of a top-level domain");
    }
  }
  const auto is_everything = [](const policy::PathPattern& path) {
    return path.to_string() == "*" || path.to_string() == "/*";
  };
  const auto writes = [](std::string_view method) {
    return method == "POST" || method == "PUT" || method == "PATCH" || method == "DELETE";
  };
  if (of_secret && !policy::names_operations(rule) &&
      std::ranges::any_of(rule.paths, is_everything) &&
      (rule.methods.empty() || std::ranges::any_of(rule.methods, writes))) {
    return "this matches every path, with methods that write. Name the paths that need the secret.";
  }
  return {};
}

// The parser drops these, so only the text still has them.
void add_ignored_hosts(const std::string& label, std::string_view text,
                       std::vector<Warning>& warnings) {
  Document document(label, text);
  const auto value = document.root().take("secrets");
  const auto secrets = value ? value->table() : std::nullopt;
  if (!secrets) return;
  for (const Value& secret : secrets->rest()) {
    auto table = secret.table();
    if (!table) continue;
    const auto hosts = table->take("hosts");
    const auto rules = table->take("rules");
    if (!hosts || hosts->is_empty_list() || !rules || rules->is_empty_list()) continue;
    warnings.push_back({"hosts_ignored", hosts->origin(),
                        "this is ignored, because the secret has rules. Remove it, or turn it into "
                        "an allow rule."});
  }
}

}  // namespace

std::vector<Warning> warnings_of(const Profile& profile, const ProfileText& text,
                                 const Folders& folders) {
  const std::string label = label_of(text, folders);
  const policy::Policy policy(profile.rules);
  const policy::DeadRules dead = policy::find_dead_rules(policy);
  std::vector<Warning> warnings;

  std::set<const Rule*> idle;
  for (const policy::DeadRules::Shadowed& shadowed : dead.shadowed) {
    idle.insert(shadowed.rule);
    warnings.push_back(shadow_warning(shadowed));
  }
  const auto add_broad = [&](const policy::RuleList& list, bool of_secret) {
    for (const Rule& rule : list.rules()) {
      if (rule.action != Action::kAllow || idle.contains(&rule)) continue;
      std::string message = breadth_of(rule, of_secret);
      if (!message.empty()) warnings.push_back({"broad_rule", rule.origin, std::move(message)});
    }
  };
  add_broad(policy.rules(), false);
  for (std::size_t i = 0; i < policy.secrets().size(); ++i) {
    const policy::Policy::Secret& secret = policy.secrets()[i];
    if (std::ranges::count(dead.stranded, &secret) == 0) {
      add_broad(secret.rules, true);
    } else {
      warnings.push_back({"secret_goes_nowhere", profile.secrets[i].origin,
                          "this secret can go nowhere: no request that may carry it is allowed. "
                          "Add an allow rule, or narrow the denies that cover its hosts."});
    }
  }
  if (!profile.secrets.empty()) add_ignored_hosts(label, text.text, warnings);
  for (const ConfigVariable& variable : profile.config_env) {
    if (variable.not_sensitive || !looks_secret(variable.name, variable.value)) continue;
    warnings.push_back(
        {"sensitive_config", variable.origin,
         "this looks secret, and the agent would see its value. Bind it as a secret, "
         "or mark it with not_sensitive = true."});
  }
  for (const Rule& rule : profile.rules.raw_tcp) {
    const policy::Authority to{rule.hosts.front().name, rule.hosts.front().port};
    warnings.push_back(
        policy.raw_tcp_rule(to)
            ? Warning{"uninspected", rule.origin,
                      to.to_string() + " is uninspected: no rule, injection or scrubbing applies "
                                       "to it. Remove it if it speaks HTTP."}
            : Warning{"shadowed_rule", rule.origin,
                      to.to_string() +
                          " is never carried as raw TCP, because a deny or an ask names it. "
                          "Remove one of the two."});
  }
  if (!dead.complete) {
    warnings.push_back({"search_limit",
                        {"rules", label},
                        "the search for shadowed rules reached its limit, so some may be missing "
                        "here. Use fewer rules with wildcards for one host."});
  }
  // A preset's rules are not the reader's to change.
  std::erase_if(warnings, [&](const Warning& warning) { return warning.origin.file != label; });
  std::ranges::sort(warnings, {}, [](const Warning& warning) {
    return std::tie(warning.origin.line, warning.origin.key, warning.message);
  });
  return warnings;
}

}  // namespace stashbase::profiles
