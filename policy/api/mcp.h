#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "policy/policy.h"
#include "policy/request.h"

namespace stashbase::policy {

inline constexpr const char* kMcpCall = "mcp:tools/call";
inline constexpr const char* kMcpList = "mcp:tools/list";
// A larger message from a server is passed on unread. Its tools are refused all the same.
inline constexpr std::size_t kMaxToolListBytes = std::size_t{16} << 20;

// A server's message, on one line, less the tools that decide() would refuse whatever their
// arguments, if they were called as `request` was sent. Nothing if it lists none such.
std::optional<std::string> without_refused_tools(std::string_view message, const Policy& policy,
                                                 const Request& request);

struct McpError {
  std::string json;
  bool has_id = false;  // if not, no client can tell which request it answers
};
// The JSON-RPC error that refuses `message`.
McpError mcp_error(std::string_view message, std::string_view code, std::string_view event_id,
                   std::string_view text);

}  // namespace stashbase::policy
