#include "profiles/difference.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "policy/decide.h"
#include "policy/gains.h"
#include "policy/term_gains.h"
#include "profiles/difference_settings.h"
#include "profiles/layers.h"

namespace stashbase::profiles {
namespace {

using policy::Gain;
using policy::Policy;
using policy::printable;
using Effect = Difference::Effect;

std::string place_of(const policy::Region& region) {
  const std::string path = region.path_with("*");
  return region.host.to_string() + (path == "/*" ? "" : path);
}

std::string requests_in(const policy::Region& region, std::string_view methods) {
  return fmt::format("{} {}", methods.empty() ? "any request to" : methods, place_of(region));
}

std::string outcome(const Policy& policy, const policy::Request& example, const Gain& gain) {
  const auto request = policy::carrying(example, gain.secret, policy);
  if (!request) return "there is no such secret";
  const policy::Decision decision = policy::decide(policy, *request);
  if (decision.rule == nullptr) return "no rule allows it";
  // For a secret, the rule that lets it go says more than the one that opens the host.
  const policy::Rule* rule = decision.rule;
  if (decision.allowed() && !decision.asks() && !gain.secret.empty() && !gain.reach) {
    policy::Trace trace;
    policy::decide(policy, *request, &trace);
    rule = trace.back().rule;
  }
  std::string text = decision.allowed() ? "allowed by " : "denied by ";
  if (rule->asks()) text = "asked about by ";
  text += rule->origin.to_string();
  constexpr std::string_view kReaches[] = {"public addresses", "private addresses too",
                                           "local addresses too"};
  if (gain.reach) text += fmt::format(", to {}", kReaches[static_cast<int>(decision.reach)]);
  return text;
}

bool is_asked_about(const Difference::Example& example, const Policy& policy) {
  const auto request = policy::carrying(example.request, example.secret, policy);
  const policy::Rule* rule = request ? policy::decide(policy, *request).rule : nullptr;
  return rule && rule->asks();
}

// Which of the two policies asks about a gain.
enum class Asks : std::uint8_t { kNeither, kWider, kNarrower };

std::string sentence(const Gain& gain, std::string_view methods, bool widens, Asks asks) {
  std::string text = requests_in(gain.region, methods);
  const std::string_view when = widens ? "Newly" : "No longer";
  if (gain.reach) {
    text = fmt::format("{} lets {}{} reach an address that is not public", when, text,
                       gain.secret.empty() ? "" : ", with the secret " + gain.secret + ",");
  } else if (asks == Asks::kNarrower) {
    text = fmt::format("{} {}{}", widens ? "No longer asks before it allows" : "Newly asks about",
                       text, gain.secret.empty() ? "" : " with the secret " + gain.secret);
  } else if (gain.secret.empty()) {
    text = fmt::format("Newly {} {}", widens ? "allows" : "denies", text);
  } else {
    text = fmt::format("{} lets the secret {} go with {}", when, gain.secret, text);
  }
  if (asks == Asks::kWider && widens) text += ", if you agree";
  for (const policy::Region& exception : gain.exceptions) {
    text += &exception == &gain.exceptions.front()
                ? ", apart from what other rules decide, such as "
                : "; ";
    text += requests_in(exception, exception.method);
  }
  return text;
}

// A narrowing is a gain in the other direction. Returns the rules that allow the examples.
std::set<std::string> add_requests(const Policy& before, const Policy& after, Effect effect,
                                   std::vector<Difference::Entry>& entries) {
  const bool widens = effect == Effect::kWidens;
  const policy::Gains gains = widens ? find_gains(before, after) : find_gains(after, before);
  std::set<std::string> shown;
  // Gains that differ only in their method share an entry.
  std::map<std::string, std::pair<std::size_t, std::string>> alike;
  for (const Gain& gain : gains.list) {
    if (!gain.example) {
      if (!widens) continue;
      entries.push_back(
          {effect, "unproven",
           fmt::format("May newly allow {}{}: some servers read a path that way, "
                       "though no example was found",
                       requests_in(gain.region, gain.region.method),
                       gain.secret.empty() ? "" : " with the secret " + gain.secret)});
      continue;
    }
    Difference::Example example{*gain.example, gain.secret, outcome(before, *gain.example, gain),
                                outcome(after, *gain.example, gain)};
    const Policy& wider = widens ? after : before;
    if (const auto request = policy::carrying(*gain.example, gain.secret, wider)) {
      policy::Trace trace;
      policy::decide(wider, *request, &trace);
      shown.insert(gain.secret + trace.back().rule->to_string());
    }
    Asks asks = is_asked_about(example, wider) ? Asks::kWider : Asks::kNeither;
    if (is_asked_about(example, widens ? before : after)) asks = Asks::kNarrower;
    const std::string& method = gain.region.method;
    const auto [group, is_new] = alike.try_emplace(
        sentence(gain, method.empty() ? "" : "-", widens, asks) + example.before + example.after,
        entries.size(), method);
    auto& [place, methods] = group->second;
    if (is_new) {
      const char* kind = gain.reach ? "reach" : gain.secret.empty() ? "request" : "secret";
      entries.push_back({effect, kind, "", std::move(example)});
    } else {
      methods += ',' + method;
    }
    entries[place].text = sentence(gain, methods, widens, asks);
  }
  if (!gains.complete) {
    entries.push_back({effect, "limit",
                       fmt::format("May newly {} more: the search reached its limit. Compare "
                                   "smaller changes, or rules with fewer wildcards",
                                   widens ? "allow" : "deny")});
  } else if (gains.truncated) {
    entries.push_back({effect, "limit",
                       fmt::format("Newly {} more: the list ends at its limit of {}",
                                   widens ? "allows" : "denies", policy::Gains::kMostListed)});
  }
  return shown;
}

std::string rule_text(const policy::Rule& rule) {
  std::string text = rule.to_string();
  return fmt::format("{}, by {}", text.substr(text.find(' ') + 1), rule.origin.to_string());
}

std::string sentence(const policy::TermGain& gain, bool widens) {
  using enum policy::TermGain::Kind;
  std::string rule = rule_text(*gain.rule);
  if (!gain.secret.empty()) rule = fmt::format("with the secret {}: {}", gain.secret, rule);
  if (gain.rule->asks() && gain.kind == kDeny)
    return (widens ? "No longer asks about all of " : "Newly asks about ") + rule;
  if (gain.rule->asks() && gain.kind != kBudget) rule += ", if you agree";
  switch (gain.kind) {
    case kAllow:
      return (widens ? "Newly allows " : "No longer allows all of ") + rule;
    case kException:
      return fmt::format("{} allows, even where the host is read-only, {}{}",
                         widens ? "Newly" : "No longer", widens ? "" : "all of ", rule);
    case kDeny:
      return (widens ? "No longer denies all of " : "Newly denies ") + rule;
    case kBudget:
      break;
  }
  return fmt::format("{} the budget of {} ({}: {})", widens ? "Loosens" : "Newly keeps to", rule,
                     widens ? "now" : "before", rule_text(*gain.other));
}

// Any layer may be detected or named at a later run, so the hosts of each count as read-only.
std::vector<policy::ReadOnly> read_only_in_layers(const Folders& folders) {
  std::vector<policy::ReadOnly> all;
  for (const LayerUse& use : survey_layers({.detect_layers = false}, {}, folders))
    all.insert(all.end(), use.layer.read_only.begin(), use.layer.read_only.end());
  return all;
}

void add_terms(const Policy& before, const Policy& after, Effect effect, bool with_budgets,
               const std::set<std::string>& shown, std::vector<Difference::Entry>& entries) {
  using enum policy::TermGain::Kind;
  const bool widens = effect == Effect::kWidens;
  const policy::TermGains gains =
      widens ? find_term_gains(before, after) : find_term_gains(after, before);
  for (const policy::TermGain& gain : gains.list) {
    const bool is_allow = gain.kind == kAllow || gain.kind == kException;
    if (is_allow && shown.contains(gain.secret + gain.rule->to_string())) continue;
    if (gain.kind == kBudget && !with_budgets) continue;
    entries.push_back({effect, gain.kind == kBudget ? "budget" : "rule", sentence(gain, widens)});
  }
  if (!gains.complete) {
    entries.push_back({effect, "limit",
                       "May differ in more operations: the search reached its limit. Join rules "
                       "that name operations with lists"});
  }
}

// A profile's rules, in the two forms that the searches take.
struct Compiled {
  Policy whole;
  Policy plain;  // without_terms()

  Compiled unattended() const { return {whole.unattended(), plain.unattended()}; }
};

bool has_ask(const policy::Rules& rules) {
  const auto asks = [](const auto& list) { return std::ranges::any_of(list, &policy::Rule::asks); };
  return asks(rules.network) ||
         std::ranges::any_of(rules.secrets, asks, &policy::SecretRules::rules);
}

// The searches take an ask for an allow. What passes with nobody to answer is compared apart.
void add_unasked(const Compiled& before, const Compiled& after, Effect effect,
                 std::vector<Difference::Entry>& entries) {
  const Compiled then = before.unattended();
  const Compiled now = after.unattended();
  std::vector<Difference::Entry> found;
  const auto shown = add_requests(then.plain, now.plain, effect, found);
  add_terms(then.whole, now.whole, effect, false, shown, found);
  std::set<std::string> said;
  for (const Difference::Entry& entry : entries) said.insert(entry.text);
  for (Difference::Entry& entry : found) {
    if (!said.contains(entry.text)) entries.push_back(std::move(entry));
  }
}

}  // namespace

bool Difference::widens() const {
  return std::ranges::count(entries, Effect::kWidens, &Entry::effect) > 0;
}

std::string Difference::to_text() const {
  std::string text;
  for (const Entry& entry : entries) {
    text +=
        fmt::format("{} {}\n", entry.effect == Effect::kWidens ? '+' : '-', printable(entry.text));
    if (!entry.example) continue;
    const auto& [request, secret, before, after] = *entry.example;
    text += fmt::format("    example: {} {}{}\n    before:  {}\n    after:   {}\n",
                        request.methods.front(), request.authority.to_string(),
                        printable(request.path), printable(before), printable(after));
  }
  return text;
}

Difference difference(const Profile& before, const Profile& after, const Folders& folders) {
  const std::vector<Difference::Entry> settings = changed_settings(before, after, folders);
  const std::vector<policy::ReadOnly> of_layers = read_only_in_layers(folders);
  const auto compiled = [&](const policy::Rules& rules) {
    policy::Rules layered = rules;
    layered.read_only.insert(layered.read_only.end(), of_layers.begin(), of_layers.end());
    return Compiled{Policy(std::move(layered)), Policy(without_terms(rules))};
  };
  const Compiled then = compiled(before.rules);
  const Compiled now = compiled(after.rules);
  Difference result;
  for (const Effect effect : {Effect::kWidens, Effect::kNarrows}) {
    for (const Difference::Entry& entry : settings) {
      if (entry.effect == effect) result.entries.push_back(entry);
    }
    const auto shown = add_requests(then.plain, now.plain, effect, result.entries);
    add_terms(then.whole, now.whole, effect, true, shown, result.entries);
    if (has_ask(before.rules) || has_ask(after.rules))
      add_unasked(then, now, effect, result.entries);
  }
  return result;
}

}  // namespace stashbase::profiles
