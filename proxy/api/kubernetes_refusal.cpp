#include <fmt/core.h>

#include "proxy/api/refusals.h"
#include "proxy/audit/log.h"
#include "proxy/local_reply.h"

namespace stashbase::proxy {

// A Status, whose message kubectl and the client libraries print.
bool refuse_kubernetes(Stream& client, const Refusal& refusal) {
  std::string body = R"({"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure",)"
                     R"("reason":"Forbidden","code":403,"message":)";
  audit::append_quoted(body, refusal.text);
  body += fmt::format(R"(,"error":{{"id":"{}","code":"{}"}}}})", refusal.event_id, refusal.code);
  send_json(client, kDeniedStatus, body + '\n');
  return true;
}

}  // namespace stashbase::proxy
