#include <fmt/core.h>

#include <boost/json/serialize.hpp>

#include "launcher/cli/mcp_run.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/mcp/client.h"

namespace stashbase::cli {
namespace {

int list(const Arguments& arguments) {
  const profiles::McpServer server = mcp_server_in_run("tools", arguments);
  boost::json::array tools;
  std::string text;
  for (const auto& [name, description] : launcher::mcp::list_tools(server)) {
    tools.push_back({{"name", name}, {"description", description}});
    std::string_view lines = policy::trimmed(description);
    text += fmt::format("{:28} {}\n", policy::printable(name),
                        policy::printable(policy::trimmed(policy::take_until(lines, '\n'))));
  }
  if (tools.empty()) note(fmt::format("{} has no tool that the profile allows.", server.name));
  const boost::json::object result = {{"server", server.name}, {"tools", std::move(tools)}};
  print(arguments.has("--json") ? boost::json::serialize(result) + '\n' : text);
  return 0;
}

}  // namespace

Command mcp_tools_command() {
  return {
      .name = "agent mcp tools",
      .summary = "Ask a server for the tools that an agent would see",
      .options = with_profile_choice({}),
      .operand = mcp_server_operand(),
      .examples = {{"See what is left of a server's tools",
                    "stashbase agent mcp tools tracker --profile team"}},
      .run = list,
  };
}

}  // namespace stashbase::cli
