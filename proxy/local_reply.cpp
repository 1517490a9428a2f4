#include "proxy/local_reply.h"

#include <fmt/format.h>

#include <boost/beast/http/status.hpp>

#include "proxy/audit/log.h"

namespace stashbase::proxy {

void send_local_reply(Stream& client, const Failure& failure, const audit::Receipt& receipt) {
  std::string message = fmt::format("stashbase: {}.", failure.message);
  if (!receipt.explain_command.empty()) {
    message += fmt::format(" Run `{}` outside the sandbox.", receipt.explain_command);
  }
  std::string body = fmt::format(R"({{"error":{{"id":"{}","code":"{}","message":)",
                                 receipt.event_id, failure.kind.code);
  audit::append_quoted(body, message);
  body += "}}\n";

  Head head{.status = failure.kind.status, .length = body.size(), .has_body = true};
  head.reason = obsolete_reason(static_cast<boost::beast::http::status>(head.status));
  head.fields.add("Content-Type", "application/json");
  head.fields.add("Cache-Control", "no-store");
  client.send_head(head);
  client.send_body(body);
  client.send_end({});
}

}  // namespace stashbase::proxy
