#pragma once

#include <string_view>

#include "launcher/cli/command.h"
#include "profiles/mcp.h"

namespace stashbase::cli {

inline Operand mcp_server_operand() {
  return {Operand::Kind::kRequired, "SERVER", "The NAME of an [mcp_servers.NAME] table"};
}

// The server that the operand names, as this run has it. Outside a run, it does not return: it
// starts one, in which `agent mcp COMMAND` starts over. So a server is never reached from outside.
profiles::McpServer mcp_server_in_run(std::string_view command, const Arguments& arguments);

}  // namespace stashbase::cli
