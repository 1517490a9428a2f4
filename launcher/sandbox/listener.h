#pragma once

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// Listens on 127.0.0.1 of the caller's network namespace. A `port` of 0 becomes the one chosen.
Descriptor listen_on_loopback(int& port);

}  // namespace stashbase::sandbox
