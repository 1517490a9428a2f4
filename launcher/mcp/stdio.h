#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "profiles/mcp.h"
#include "proxy/net/descriptor.h"

// MCP over pipes: one message to a line.
namespace stashbase::launcher::mcp {

class LineReader {
 public:
  // A line over `limit` comes in pieces, each over that limit but the last.
  LineReader(int descriptor, std::size_t limit) : descriptor_(descriptor), limit_(limit) {}
  // With its line end, if it has one. Empty once the input has ended.
  std::string next();

 private:
  int descriptor_;
  std::size_t limit_;
  std::string buffer_;
};

// Executes a program from PATH, or returns an error number.
int become(std::vector<std::string> command);

// Runs the server behind its tool list, on our standard streams, and exits with its status.
[[noreturn]] void serve(const profiles::McpServer& server);

}  // namespace stashbase::launcher::mcp
