// What a client is told: a list with fewer tools, or an error.
#include <fmt/format.h>

#include <utility>

#include "policy/api/json.h"
#include "policy/api/mcp.h"
#include "policy/decide.h"

namespace stashbase::policy {
namespace {

// Outside the codes that JSON-RPC and MCP reserve, some of which make clients log in or retry.
constexpr int kRefusedCode = -31403;

// Writes a value anew. `replaced`, at the end of `path`, stands for what was there.
void write(JsonValue value, std::string& out, std::string_view path = {},
           std::string_view replaced = {}) {
  if (!value.is_array() && !value.is_object()) {
    out += value.string() ? json_quoted(value.text()) : std::string(value.text());
    return;
  }
  const std::string_view step = take_until(path, '.');
  const char* comma = "";
  out += value.is_array() ? '[' : '{';
  for (const JsonValue child : value.children()) {
    out += std::exchange(comma, ",");
    if (value.is_object()) out += json_quoted(child.key()) + ':';
    const bool on_path = !step.empty() && child.key() == step;
    if (on_path && path.empty()) {
      out += replaced;
    } else {
      write(child, out, on_path ? path : "", replaced);
    }
  }
  out += value.is_array() ? ']' : '}';
}

}  // namespace

std::optional<std::string> without_refused_tools(std::string_view message, const Policy& policy,
                                                 const Request& request) {
  if (message.find("\"tools\"") == std::string_view::npos) return std::nullopt;
  std::string problem;
  const auto body = JsonBody::parse(message, problem);
  const JsonValue tools = body ? body->root()["result"]["tools"] : JsonValue();
  if (!tools.is_array()) return std::nullopt;

  // A list may come on a GET stream, whose URL takes the calls too unless the transport is SSE.
  Request call = request;
  call.methods = {"POST"};
  call.facts = {.operations = {{.name = kMcpList, .tentative = true}}};
  if (!decide(policy, call).allowed()) call.methods = request.methods;

  std::string kept;
  bool changed = false;
  for (const JsonValue tool : tools.children()) {
    const std::string name(tool["name"].text());
    call.facts.operations = {{.name = kMcpCall, .resource = name, .tentative = true}};
    if (name.empty() || !decide(policy, call).allowed()) {
      changed = true;
      continue;
    }
    if (!kept.empty()) kept += ',';
    write(tool, kept);
  }
  if (!changed) return std::nullopt;
  std::string shorter;
  write(body->root(), shorter, "result.tools", '[' + kept + ']');
  return shorter;
}

McpError mcp_error(std::string_view message, std::string_view code, std::string_view event_id,
                   std::string_view text) {
  std::string problem;
  const auto body = JsonBody::parse(message, problem);
  const JsonValue root = body ? body->root() : JsonValue();
  const JsonValue id = root["id"];
  const bool has_id = root["jsonrpc"].string() && root["method"].string() &&
                      (id.string() || id.kind() == JsonValue::Kind::kNumber);
  std::string written = has_id ? "" : "null";
  if (has_id) write(id, written);
  return {
      fmt::format(
          R"({{"jsonrpc":"2.0","id":{},"error":{{"code":{},"message":{},"data":{{"id":{},"code":{}}}}}}})",
          written, kRefusedCode, json_quoted(text),
          event_id.empty() ? "null" : json_quoted(event_id), json_quoted(code)),
      has_id};
}

}  // namespace stashbase::policy
