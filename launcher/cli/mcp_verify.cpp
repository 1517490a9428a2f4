#include <fmt/core.h>

#include <boost/json/serialize.hpp>

#include "launcher/cli/mcp_run.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/mcp/client.h"
#include "policy/api/mcp.h"

namespace stashbase::cli {
namespace {

int verify(const Arguments& arguments) {
  const profiles::McpServer server = mcp_server_in_run("verify", arguments);
  const auto tools = launcher::mcp::list_tools(server);
  boost::json::array missing;
  std::string text;
  for (const policy::Rule& rule : server.tools) {
    if (rule.action != policy::Action::kAllow) continue;
    for (const std::string& name : rule.terms->resources) {
      const policy::Terms one{.resources = {name}};
      if (std::ranges::any_of(tools, [&](const auto& tool) {
            return one.covers_resource({policy::kMcpCall, tool.name});
          }))
        continue;
      missing.emplace_back(name);
      text +=
          policy::printable(fmt::format("{} allows {}, which the server lacks or a deny covers.",
                                        rule.origin.key, name)) +
          '\n';
    }
  }
  if (missing.empty()) text = fmt::format("{} answers, and has every allowed tool.\n", server.name);
  const boost::json::object result = {{"server", server.name}, {"missing", missing}};
  print(arguments.has("--json") ? boost::json::serialize(result) + '\n' : text);
  return missing.empty() ? 0 : 1;
}

}  // namespace

Command mcp_verify_command() {
  return {
      .name = "agent mcp verify",
      .summary = "Check that a server answers and has the tools that are allowed",
      .options = with_profile_choice({}),
      .operand = mcp_server_operand(),
      .examples = {{"Find a misspelt or renamed tool",
                    "stashbase agent mcp verify tracker --profile team"}},
      .run = verify,
  };
}

}  // namespace stashbase::cli
