#include <fmt/core.h>

#include "launcher/cli/mcp_run.h"
#include "launcher/cli/profile_options.h"
#include "launcher/mcp/stdio.h"

namespace stashbase::cli {
namespace {

int connect(const Arguments& arguments) {
  const profiles::McpServer server = mcp_server_in_run("connect", arguments);
  if (!server.is_http()) launcher::mcp::serve(server);
  throw std::invalid_argument(fmt::format(
      "{} has a URL, which an agent reaches by itself. `stashbase agent mcp configure` shows how.",
      server.name));
}

}  // namespace

Command mcp_connect_command() {
  return {
      .name = "agent mcp connect",
      .summary = "Run a stdio server in the sandbox, behind its tool list",
      .options = with_profile_choice({}),
      .operand = mcp_server_operand(),
      .examples = {{"The command to put in an agent's MCP configuration",
                    "stashbase agent mcp connect files --profile team"}},
      .run = connect,
  };
}

}  // namespace stashbase::cli
