#include "launcher/cli/explanation.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/terminal.h"
#include "policy/decide.h"
#include "profiles/suggest.h"
#include "proxy/audit/reader.h"

namespace stashbase::cli {
namespace {

namespace json = boost::json;
using policy::printable;
using policy::TraceStep;
using proxy::audit::LoggedEvent;

// The policy's answer. It points into its own policy, so it stays where it is made.
struct Answer {
  Answer(const Explanation::Question& question, bool verbose)
      : policy(question.profile.rules),
        decision(policy::decide(policy, question.request, verbose ? &trace : nullptr)),
        message(policy::describe(decision, question.request)) {
    if (question.tunnelled) raw_tcp = policy.raw_tcp_rule(question.request.authority);
    if (raw_tcp != nullptr) {
      decision = {policy::Verdict::kAllowed, raw_tcp};
      message = fmt::format(
          "{} is carried unread by {}, so no other rule applies and no placeholder is swapped",
          question.request.authority.to_string(), printable(raw_tcp->origin.to_string()));
      trace.assign(1, {raw_tcp, nullptr, TraceStep::Result::kMatched});
      return;
    }
    if (!decision.allowed()) changes = profiles::suggest(question.profile, question.request);
    if (!question.request.secrets.empty()) return;
    policy::Request request = question.request;
    for (std::size_t secret = 0; secret < policy.secrets().size(); ++secret) {
      request.secrets = {secret};
      if (policy::decide(policy, request).allowed())
        usable_secrets.push_back(policy.secrets()[secret].name);
    }
  }
  Answer(const Answer&) = delete;
  Answer& operator=(const Answer&) = delete;

  policy::Policy policy;
  policy::Trace trace;
  policy::Decision decision;
  std::string message;
  const policy::Rule* raw_tcp = nullptr;
  std::vector<profiles::Change> changes;
  // For a request without a placeholder: the secrets with whose placeholder it would be allowed.
  std::vector<std::string> usable_secrets;
};

std::string_view code_of(TraceStep::Result result) {
  switch (result) {
    case TraceStep::Result::kMatched:
      return "matched";
    case TraceStep::Result::kOtherHost:
      return "other_host";
    case TraceStep::Result::kOtherPort:
      return "other_port";
    case TraceStep::Result::kOtherMethod:
      return "other_method";
    case TraceStep::Result::kOtherOperation:
      return "other_operation";
    case TraceStep::Result::kOtherResource:
      return "other_resource";
    case TraceStep::Result::kOtherBody:
      return "other_body";
    case TraceStep::Result::kOtherPath:
      break;
  }
  return "other_path";
}

std::string headline(bool allowed, std::string_view message, std::string_view code) {
  return fmt::format("{}: {}{}\n",
                     allowed ? styled(Style::kGood, "allow") : styled(Style::kBad, "deny"),
                     printable(message), allowed ? "" : fmt::format(" [{}]", printable(code)));
}

std::string event_text(const LoggedEvent& event) {
  const auto field = [&](std::string_view name) { return printable(event.text(name)); };
  std::string text =
      fmt::format("{} at {}, with profile {}\n", styled(Style::kStrong, field("event_id")),
                  field("timestamp"), field("profile"));
  if (is_denial(event.text("action")))
    return text + headline(false, event.text("message"), event.text("reason"));
  if (event.text("action") == "asked") {
    return text + fmt::format("ask: {} {}{} was held for your answer, by {}\n", field("method"),
                              field("destination_host"), field("path"), field("rule"));
  }
  if (event.text("action") == "failed") {
    return text + fmt::format("{}: {} [{}]\n", styled(Style::kBad, "failed"), field("message"),
                              field("reason"));
  }
  return text +
         headline(true,
                  fmt::format("{} {}{} was sent, and answered with {}", field("method"),
                              field("destination_host"), field("path"), field("response_status")),
                  "");
}

// Of a long list of hosts, only those that bear on the request.
std::string rule_text(policy::Rule rule, std::string_view host) {
  const std::size_t all = rule.hosts.size();
  const policy::HostPattern first = rule.hosts.front();
  std::erase_if(rule.hosts, [&](const auto& pattern) { return !pattern.matches_host(host); });
  if (rule.hosts.empty()) rule.hosts.push_back(first);
  const std::size_t left_out = all - rule.hosts.size();
  return rule.to_string() + (left_out == 0 ? "" : fmt::format(" (one of {} hosts)", all));
}

std::string trace_text(const Answer& answer, const policy::Request& request) {
  if (answer.raw_tcp != nullptr) return {};
  const policy::Operation* operation = answer.decision.operation;
  std::string text =
      fmt::format("\nRules tried for {} {}{}, in order:\n", printable(answer.decision.method),
                  printable(answer.decision.path),
                  operation == nullptr ? "" : " (" + printable(operation->to_string()) + ")");
  for (const TraceStep& step : answer.trace) {
    std::string result(code_of(step.result));
    std::ranges::replace(result, '_', ' ');
    const std::string lines = fmt::format("  {:16}{}\n  {:16}{}", result,
                                          printable(rule_text(*step.rule, request.authority.host)),
                                          "", printable(step.rule->origin.to_string()));
    const bool elsewhere = step.result == TraceStep::Result::kOtherHost;
    text += styled(elsewhere ? Style::kFaint : Style::kStrong, lines) + '\n';
  }
  const policy::Verdict verdict = answer.decision.verdict;
  if (verdict == policy::Verdict::kNotAllowed || verdict == policy::Verdict::kSecretNotAllowed) {
    text += "  No rule allows it, and the default is to deny.\n";
  }
  if (verdict == policy::Verdict::kReadOnly) {
    text += "  The host is read-only, and no rule makes an exception of this operation.\n";
  }
  return text;
}

std::string_view name_of(policy::Operation::Effect effect) {
  constexpr std::string_view kNames[] = {"read", "write", "credential", "unknown"};
  return kNames[static_cast<int>(effect)];
}

// The sentence of the decision names one operation, and no budget.
std::string facts_text(const Answer& answer, const policy::Request& request) {
  constexpr std::size_t kMostShown = 20;
  const std::vector<policy::Operation>& operations = request.facts.operations;
  std::string text;
  if (operations.size() > 1) {
    text +=
        fmt::format("It asks for {} operations, and each must be allowed:\n", operations.size());
    for (std::size_t i = 0; i < std::min(operations.size(), kMostShown); ++i)
      text += fmt::format("  {}\n", printable(operations[i].to_string()));
    if (operations.size() > kMostShown) text += "  ...\n";
  }
  for (const policy::Rule* rule : answer.decision.charged) {
    const policy::Terms budget{.per_run = rule->terms->per_run,
                               .per_minute = rule->terms->per_minute};
    text += fmt::format("It counts against the budget of {}: {}.\n",
                        printable(rule->origin.to_string()), budget.to_string());
  }
  return text;
}

std::string advice_text(const Answer& answer, const profiles::Profile& profile) {
  if (answer.changes.empty()) return {};
  std::string text = '\n' + styled(Style::kStrong, "To allow this request:") + '\n';
  if (profile.source == profiles::Source::kBuiltIn) {
    text += fmt::format(
        "The profile is built in: copy it with `stashbase agent profiles show {} > mine.toml`,\n"
        "and run with --policy-file mine.toml.\n",
        profile.name);
  }
  for (const profiles::Change& change : answer.changes) {
    text += printable(change.instruction()) + '\n';
    if (!change.toml.empty()) text += '\n';
    for (std::string_view rest = change.toml; !rest.empty();)
      text += printable(policy::take_until(rest, '\n')) + '\n';
    if (!change.toml.empty() && &change != &answer.changes.back()) text += '\n';
  }
  return text;
}

json::value rule_json(const policy::Rule& rule) {
  return {{"key", rule.origin.key},
          {"file", rule.origin.file},
          {"line", rule.origin.line},
          {"text", rule.to_string()}};
}

json::object answer_json(const Explanation::Question& question, bool verbose) {
  const Answer answer(question, verbose);
  const auto& [profile, request, tunnelled] = question;
  json::array secrets;
  for (const std::size_t secret : request.secrets)
    secrets.emplace_back(profile.secrets[secret].name);
  json::array changes;
  for (const profiles::Change& change : answer.changes) {
    changes.push_back({{"instruction", change.instruction()}, {"toml", change.toml}});
  }
  json::object result = {
      {"decision", answer.decision.asks()      ? "ask"
                   : answer.decision.allowed() ? "allow"
                                               : "deny"},
      {"reason", policy::code_of(answer.decision.verdict)},
      {"message", answer.message},
      {"rule", answer.decision.rule == nullptr ? json::value() : rule_json(*answer.decision.rule)},
      {"profile", profile.name},
      {"profile_source", profiles::name_of(profile.source)},
      {"host", request.authority.host},
      {"port", request.authority.port},
      {"method", request.methods.front()},
      {"path", printable(request.path)}};
  result["secrets"] = std::move(secrets);
  result["usable_secrets"] =
      json::array(answer.usable_secrets.begin(), answer.usable_secrets.end());
  json::array operations;
  for (const policy::Operation& operation : request.facts.operations) {
    operations.push_back({{"name", printable(operation.name)},
                          {"resource", printable(operation.resource)},
                          {"effect", name_of(operation.effect)}});
  }
  result["operations"] = std::move(operations);
  result["suggestion"] = std::move(changes);
  if (!verbose) return result;
  json::array trace;
  for (const TraceStep& step : answer.trace) {
    trace.push_back(rule_json(*step.rule));
    trace.back().as_object()["result"] = code_of(step.result);
  }
  result["trace"] = std::move(trace);
  return result;
}

}  // namespace

bool is_denial(std::string_view action) {
  return action == "denied" || action == "command_blocked" || action == "filesystem_denied";
}

std::string Explanation::to_text(bool verbose) const {
  std::string text = event ? event_text(LoggedEvent(*event)) : "";
  if (!question) return text;
  const Answer answer(*question, verbose);
  const std::string_view code = policy::code_of(answer.decision.verdict);
  if (!event || profile_changed || LoggedEvent(*event).text("reason") != code) {
    if (event)
      text += profile_changed ? "\nThe profile is not the one of that run. As it is now:\n"
                              : "\nBy the profile's rules:\n";
    text += answer.decision.asks() ? fmt::format("ask: {}\n", printable(answer.message))
                                   : headline(answer.decision.allowed(), answer.message, code);
  }
  text += facts_text(answer, question->request);
  if (!answer.usable_secrets.empty()) {
    text += fmt::format("Secrets that it may carry: {}. Try one with --secret.\n",
                        fmt::join(answer.usable_secrets, ", "));
  }
  if (verbose) {
    text += trace_text(answer, question->request) + advice_text(answer, question->profile);
  } else if (!answer.changes.empty()) {
    text += "Add --verbose for every rule tried, and the TOML that would allow it.\n";
  }
  if (event && (!answer.changes.empty() || answer.decision.asks())) {
    text += fmt::format(
        "{}To see the narrowest rule for it, and apply that: stashbase agent allow {}\n",
        verbose ? "\n" : "", printable(LoggedEvent(*event).text("event_id")));
  }
  return text;
}

std::string Explanation::to_json(bool verbose) const {
  json::object result = question ? answer_json(*question, verbose) : json::object();
  if (event) {
    // These three say what happened. The profile's present answer moves to "now".
    const LoggedEvent logged(*event);
    if (question)
      result["now"] = json::value{{"decision", result["decision"]},
                                  {"reason", result["reason"]},
                                  {"message", result["message"]}};
    const bool passed = logged.text("action") == "failed"
                            ? logged.text("response_status").starts_with('5')
                            : !is_denial(logged.text("action"));
    result["decision"] = logged.text("action") == "asked" ? "ask" : passed ? "allow" : "deny";
    for (const char* field : {"reason", "message"}) {
      if (!logged.raw(field).empty() || profile_changed) result[field] = logged.text(field);
    }
    result["profile_changed"] = profile_changed;
    json::error_code damaged;
    result["event"] = json::parse(*event, damaged);
  }
  return json::serialize(result) + '\n';
}

}  // namespace stashbase::cli
