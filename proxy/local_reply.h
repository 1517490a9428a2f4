#pragma once

#include <string_view>

#include "proxy/http/stream.h"

namespace stashbase::proxy {

// Answers a request in the proxy's own name, in the JSON shape that agents print as an error.
void send_local_reply(Stream& client, const Failure& failure, std::string_view event_id);

}  // namespace stashbase::proxy
