#include "policy/api/mcp.h"
#include "proxy/api/refusals.h"
#include "proxy/local_reply.h"

namespace stashbase::proxy {

bool refuse_mcp(Stream& client, const Refusal& refusal) {
  const auto [json, has_id] =
      policy::mcp_error(refusal.message.body, refusal.code, refusal.event_id, refusal.text);
  if (!has_id) return false;
  // A client of Streamable HTTP takes a 403 for a lost login. One of the older SSE transport reads
  // no answer from a 200, and would wait for ever.
  const bool streamable = std::ranges::any_of(refusal.message.header("accept"), [](auto types) {
    return types.find("text/event-stream") != std::string_view::npos;
  });
  send_json(client, streamable ? 200 : kDeniedStatus, json);
  return true;
}

}  // namespace stashbase::proxy
