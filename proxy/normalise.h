#pragma once

#include <optional>
#include <string>

#include "policy/request.h"
#include "proxy/failure.h"
#include "proxy/http/message.h"
#include "proxy/upstream/origin.h"

namespace stashbase::proxy {

// What a client has said about its destination before any request.
struct Tunnel {
  Origin origin;            // the CONNECT target, and whether TLS followed
  std::string server_name;  // of the TLS handshake, as sent; may be empty
};

// Reads a request as its upstream will, into `request` and `origin`, and leaves `head` as it is to
// be sent. Every place that names the destination must agree. `tunnel` is null outside a CONNECT.
std::optional<Failure> normalise(Head& head, const Tunnel* tunnel, policy::Request& request,
                                 Origin& origin);

}  // namespace stashbase::proxy
