#pragma once

#include "profiles/document.h"
#include "profiles/folders.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// Fills in Profile::mcp_servers, and adds the rules of those that have a URL to Profile::rules.
// The secrets, the network rules and the presets must be there already, and the tests not yet.
void parse_mcp_servers(const Value& servers, const Folders& folders, Profile& profile);

// Fills in `tools` from `tools_toml`.
void restore_tools(McpServer& server);

}  // namespace stashbase::profiles
