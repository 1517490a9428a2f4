#pragma once

#include "launcher/sandbox/sandbox.h"

namespace stashbase::sandbox {

// Becomes the launch's command, found through the launch's PATH. If that fails, says why and exits
// as a shell would: 127 if it is not found, else 126.
[[noreturn]] void execute(Launch& launch);

}  // namespace stashbase::sandbox
