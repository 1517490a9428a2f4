#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "launcher/run/launch.h"
#include "launcher/run/variables.h"

// The profile may be hidden in the sandbox, so a run leaves its MCP servers there in a file.
namespace stashbase::launcher::mcp {

// It names that file.
inline constexpr const char* kVariable = "STASHBASE_MCP_SERVERS";

void hand_over(const Setting& setting, const std::vector<proxy::BoundSecret>& secrets,
               sandbox::Launch& launch, Variables& variables);

// Nothing outside a run that has servers. In these, placeholders stand where bindings did: in
// `env`, and in `value_template`, which is the header's whole value.
std::optional<std::vector<profiles::McpServer>> handed_over();

// Throws std::invalid_argument with the names that there are.
const profiles::McpServer& server_named(std::string_view name,
                                        std::span<const profiles::McpServer> servers);

}  // namespace stashbase::launcher::mcp
