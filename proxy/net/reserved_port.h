#pragma once

#include <cstdint>

#include "proxy/net/descriptor.h"

// A port on loopback where stashbase takes the user's orders. Whatever connects on an agent's
// behalf asks here first, so no profile can open such a port, whichever started first.
namespace stashbase::proxy {

// The port stays reserved until the result is closed. Throws std::runtime_error with the fix.
Descriptor reserve_port(std::uint16_t port);

// True also if that cannot be found out.
bool is_reserved_port(std::uint16_t port);

}  // namespace stashbase::proxy
