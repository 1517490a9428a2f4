#pragma once

#include "proxy/audit/summary.h"
#include "proxy/http/stream.h"

namespace stashbase::proxy {

// Answers a request in the proxy's own name, in the JSON shape that agents print as an error, or
// as a gRPC status.
void send_local_reply(Stream& client, const Head& request, const Failure& failure,
                      const audit::Receipt& receipt);

// What the agent is told of a failure.
std::string reply_text(const Failure& failure, const audit::Receipt& receipt);

void send_json(Stream& client, int status, std::string_view body);
// `head` has its status, and any further fields.
void send_whole(Stream& client, Head head, std::string_view type, std::string_view body);

}  // namespace stashbase::proxy
