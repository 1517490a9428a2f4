#pragma once

#include <sys/socket.h>

#include <optional>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// If `address` is one that the sandbox's resolver made up, connects `socket` to the proxy instead,
// tells the proxy where it was meant to go, and returns 0 or an error number.
std::optional<int> capture(const Descriptor& socket, const sockaddr_storage& address,
                           int proxy_port);

}  // namespace stashbase::sandbox
