#include "policy/api/mcp.h"

#include <algorithm>

#include "policy/api/conditions.h"
#include "policy/api/json.h"
#include "policy/api/readers.h"

namespace stashbase::policy {
namespace {

using Effect = Operation::Effect;

// Servers differ in how far they trust Content-Type, and some detect UTF-16 or skip a BOM.
bool may_be_json(const Message& message) {
  constexpr std::string_view kStarts("{[\0\xEF\xFE\xFF", 6);
  const std::string_view text = trimmed(message.body);
  const std::optional<std::string> type = message.media_type();
  return !type || type->find("json") != std::string::npos || text.empty() ||
         kStarts.find(text.front()) != std::string_view::npos;
}

bool is_json_rpc(JsonValue value) {
  return !value["jsonrpc"].is_missing() || !value["method"].is_missing();
}

// A server might trim or cut any other name, and so reach one that a deny was meant for.
bool is_plain_name(std::optional<std::string_view> name) {
  return name && !name->empty() && trimmed(*name) == *name &&
         std::ranges::none_of(*name, [](unsigned char c) { return c < ' '; });
}

// A gateway may route by these headers while the server acts on the body.
bool agrees(const Message& message, std::string_view header, std::string_view expected) {
  return std::ranges::all_of(message.header(header),
                             [&](std::string_view value) { return value == expected; });
}

Effect effect_of(std::string_view method) {
  const bool reads = method == "initialize" || method == "ping" || method.ends_with("/list") ||
                     method == "resources/read" || method == "prompts/get" ||
                     method.starts_with("notifications/");
  return reads ? Effect::kRead : Effect::kUnknown;
}

Reading read_call(const Message& message, JsonValue root) {
  const JsonValue params = root["params"];
  for (const JsonValue value : {root["method"], params}) {
    if (value.is_ambiguous())
      return Reading::unreadable("its JSON-RPC has a key in another letter case");
  }
  // Without a method it answers a request of the server's.
  const bool answers = root["method"].is_missing();
  if (!answers && !is_plain_name(root["method"].string())) {
    if (root["jsonrpc"].is_missing() && params.is_missing()) return {};
    return Reading::unreadable("its JSON-RPC method is not a plain name");
  }
  const std::string_view method = answers ? "response" : root["method"].text();
  if (!agrees(message, "mcp-method", method))
    return Reading::unreadable("its Mcp-Method header and its body disagree");
  Operation operation{"mcp:" + std::string(method), "", effect_of(method)};
  if (equal_ignoring_case(operation.name, kMcpCall)) {
    if (!is_plain_name(params["name"].string()))
      return Reading::unreadable("it does not name exactly one tool");
    operation.resource = params["name"].text();
    if (!agrees(message, "mcp-name", operation.resource))
      return Reading::unreadable("its Mcp-Name header and its body disagree");
  }
  return {.operations = {std::move(operation)}};
}

}  // namespace

Reading read_mcp(const Message& message) {
  if (message.websocket)
    return Reading::unreadable("it opens a WebSocket at an MCP server's host, past its tool list");
  Reading other = agrees(message, "mcp-method", "")
                      ? Reading()
                      : Reading::unreadable("it has an Mcp-Method header, and no JSON-RPC");
  if (message.whole && trimmed(message.body).empty()) return other;
  if (message.encoded()) return Reading::unreadable("its body is compressed or encoded");
  if (!may_be_json(message)) return other;
  if (!message.whole) return Reading::incomplete();
  if (names_other_charset(message)) return Reading::unreadable("its charset is not UTF-8");

  std::string problem;
  const auto body = JsonBody::parse(message.body, problem);
  if (!body) return Reading::unreadable(std::move(problem));
  const JsonValue root = body->root();
  if (root.is_array() && std::ranges::any_of(root.children(), is_json_rpc))
    return Reading::unreadable("it is a JSON-RPC batch: send each message on its own");
  return is_json_rpc(root) ? read_call(message, root) : other;
}

}  // namespace stashbase::policy
