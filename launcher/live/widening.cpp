#include "launcher/live/widening.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "launcher/live/recall.h"
#include "policy/decide.h"
#include "profiles/edit/edit.h"
#include "profiles/parse.h"
#include "profiles/suggest.h"

namespace stashbase::launcher::live {
namespace {

using policy::printable;
using policy::Request;
using policy::Rule;
using profiles::Change;
using profiles::Profile;
using proxy::audit::LoggedEvent;

Request request_in(const LoggedEvent& event, const Profile& profile) {
  if (auto request = request_of(event, profile)) return std::move(*request);
  throw std::runtime_error(
      fmt::format("{0} is not a request that a rule can allow. See `stashbase agent explain {0}`.",
                  printable(event.text("event_id"))));
}

std::string text_of(const Request& request, const LoggedEvent& event) {
  std::string text =
      fmt::format("{} {}{}", request.methods.front(), request.authority.to_string(), request.path);
  for (const policy::Operation& operation : request.facts.operations)
    text += fmt::format(" ({})", operation.to_string());
  if (!request.secrets.empty()) text += " with " + event.text("binding_name");
  return printable(text);
}

bool is_rule_of(const policy::SecretRules& secret, const Change& change) {
  return change.toml.find("[[secrets." + secret.name + '.') != std::string::npos;
}

// To suggest(), a rule that asks allows. So it is shown a profile in which each question is an
// obstacle, and what it adds goes above the rule that asks.
std::vector<Change> changes_for(Profile profile, const Request& request) {
  const auto deny_if_asking = [](Rule& rule) {
    if (rule.asks()) rule.action = policy::Action::kDeny;
  };
  std::vector<std::pair<std::size_t, policy::Origin>> questions;
  for (const std::size_t index : request.secrets) {
    policy::SecretRules& secret = profile.rules.secrets[index];
    policy::Rules alone;
    alone.secrets = {secret};
    Request carrying = request;
    carrying.secrets = {0};
    carrying.other_credential = false;
    if (!policy::decide(policy::Policy(std::move(alone)), carrying).asks()) continue;
    questions.emplace_back(index, std::ranges::find_if(secret.rules, &Rule::asks)->origin);
    std::erase_if(secret.rules,
                  [](const Rule& rule) { return rule.action == policy::Action::kAllow; });
  }
  std::ranges::for_each(profile.rules.network, deny_if_asking);
  std::vector<Change> changes = profiles::suggest(profile, request);
  for (Change& change : changes) {
    for (const auto& [index, origin] : questions) {
      if (!is_rule_of(profile.rules.secrets[index], change)) continue;
      change.kind = Change::Kind::kInsertAbove;
      change.origin = origin;
    }
  }
  return changes;
}

const Rule* rule_at(const policy::Origin& origin, const policy::Rules& rules) {
  std::vector lists{&rules.deny_hosts, &rules.network};
  for (const policy::SecretRules& secret : rules.secrets) lists.push_back(&secret.rules);
  for (const std::vector<Rule>* list : lists) {
    const auto found = std::ranges::find_if(*list, [&](const Rule& rule) {
      return rule.origin.line == origin.line && rule.origin.key == origin.key;
    });
    if (found != list->end()) return &*found;
  }
  return nullptr;
}

void add_cautions(const Change& change, const Profile& profile, const Request& request,
                  std::vector<std::string>& cautions) {
  const auto add = [&](const std::string& sentence) {
    if (std::ranges::count(cautions, printable(sentence)) == 0)
      cautions.push_back(printable(sentence));
  };
  if (const Rule* rule = rule_at(change.origin, profile.rules)) {
    if (change.kind == Change::Kind::kRemove) {
      add(fmt::format("This removes a deny, for other requests too: {}.", rule->to_string()));
    } else if (!rule->asks()) {
      add(fmt::format("This makes an exception to a deny: {}.", rule->to_string()));
    } else if (rule->terms->has_budget() || rule->terms->body) {
      add(fmt::format("The new rule has none of the limits of: {}.", rule->to_string()));
    }
  }
  for (const std::size_t index : request.secrets) {
    const policy::SecretRules& secret = profile.rules.secrets[index];
    if (!is_rule_of(secret, change)) continue;
    add(fmt::format(
        "This is a new destination for the secret {}: {}{} would get its value unasked.",
        secret.name, request.authority.to_string(), request.path));
  }
  if (change.toml.find("this allows any body") != std::string::npos)
    add("The new rule allows any body, which a rule of yours did not.");
  if (change.toml.find("can match this odd path") != std::string::npos)
    add("The new rule has a \"*\" in its path, so it allows other paths too.");
}

}  // namespace

Widening widen(const profiles::ProfileText& text, const std::string& line,
               const profiles::Folders& folders, const Compose& compose) {
  const LoggedEvent event(line);
  const Profile profile = compose(text);
  const Request request = request_in(event, profile);
  Widening widening{event.text("event_id"), text_of(request, event), text.text};
  const policy::Policy policy(profile.rules);
  const policy::Decision decision = policy::decide(policy, request);
  if (decision.allowed() && !decision.asks()) return widening;

  const std::vector<Change> changes = changes_for(profile, request);
  for (const Change& change : changes) {
    if (change.kind == Change::Kind::kUseHttps)
      throw std::runtime_error("no rule can allow that. " + change.instruction());
    add_cautions(change, profile, request, widening.cautions);
  }
  if (decision.verdict == policy::Verdict::kReadOnly) {
    widening.cautions.push_back(printable(
        fmt::format("This makes an exception on {}, which is read-only.", request.authority.host)));
  }
  profiles::ProfileText wider = text;
  wider.text = profiles::edit::apply_changes(text.text, label_of(text, folders), changes);

  const Profile result = compose(wider);
  const policy::Policy new_policy(result.rules);
  const Request again = request_in(event, result);
  if (const auto now = policy::decide(new_policy, again); !now.allowed() || now.asks()) {
    throw std::runtime_error(printable(
        fmt::format("no narrow rule can be added for that: {}. Edit the profile yourself.",
                    policy::describe(now, again))));
  }
  widening.text = std::move(wider.text);
  return widening;
}

}  // namespace stashbase::launcher::live
