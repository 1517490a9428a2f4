#pragma once

#include <string>
#include <vector>

#include "profiles/mcp.h"

namespace stashbase::launcher::mcp {

struct Tool {
  std::string name;
  std::string description;
};

// Asks a server from handed_over() for its tools, as an agent would. Throws std::runtime_error.
std::vector<Tool> list_tools(const profiles::McpServer& server);

}  // namespace stashbase::launcher::mcp
