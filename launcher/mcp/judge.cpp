#include "launcher/mcp/judge.h"

#include <fmt/format.h>

#include "policy/api/inspect.h"
#include "policy/api/mcp.h"
#include "policy/decide.h"

namespace stashbase::launcher::mcp {
namespace {

policy::Rules rules_of_command(const profiles::McpServer& server) {
  policy::Rules rules{.network = server.gate({}, {})};
  rules.network.push_back({.action = policy::Action::kAllow, .hosts = {{}}});
  return rules;
}

}  // namespace

Judge::Judge(const profiles::McpServer& server) : Judge(server, {}) {}

Judge::Judge(const profiles::McpServer& server, const profiles::Profile& profile)
    : name_(server.name),
      http_(server.is_http()),
      policy_(http_ ? profile.rules : rules_of_command(server)) {
  request_.assign(http_ ? server.authority : policy::Authority{"stdio", 0}, "POST",
                  http_ ? server.path : "/");
  for (std::size_t index = 0; http_ && index < profile.secrets.size(); ++index) {
    if (profile.secrets[index].name == server.binding) request_.secrets.push_back(index);
  }
}

std::optional<Judge::Refusal> Judge::refusal_of(std::string_view message) const {
  constexpr policy::Header kHeaders[] = {{"content-type", "application/json"}};
  policy::Request request = request_;
  policy::Facts& facts = request.facts;
  policy::Inspection(policy_, request)
      .read({.request = request, .headers = kHeaders, .body = message}, facts);
  if (facts.operations.empty() && facts.problem.empty()) facts.problem = "it is not JSON-RPC";
  // Some servers end a line there, and would see other messages.
  if (!http_ && message.find('\r') != std::string_view::npos)
    facts.problem = "it has a carriage return inside";

  const policy::Decision decision = decide(policy_, request);
  if (decision.allowed()) return std::nullopt;
  const std::string_view code = code_of(decision.verdict);
  if (http_) return Refusal{code, describe(decision, request)};
  if (!facts.problem.empty())
    return Refusal{code, fmt::format("a message for {} is refused: {}", name_, facts.problem)};
  return Refusal{code, policy::printable(
                           fmt::format("{} is denied by {}", facts.operations.front().to_string(),
                                       decision.rule ? decision.rule->origin.key : name_))};
}

std::optional<std::string> Judge::filtered(std::string_view answer) const {
  return policy::without_refused_tools(answer, policy_, request_);
}

}  // namespace stashbase::launcher::mcp
