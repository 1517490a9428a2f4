#pragma once

namespace stashbase::sandbox {

// Leaves the calling process no capability, no way to gain one, and none of the session's keys.
void drop_privileges();

}  // namespace stashbase::sandbox
