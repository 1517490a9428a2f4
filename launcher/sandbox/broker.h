#pragma once

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// Answers the system calls that SyscallFilter traps, on threads that last as long as the process.
void start_broker(Descriptor calls);

}  // namespace stashbase::sandbox
