#pragma once

#include "profiles/profile.h"
#include "proxy/upstream/settings.h"

namespace stashbase::launcher {

// The profile's [upstream], and the launcher's own proxy variables. Throws with the fix.
proxy::UpstreamSettings upstream_settings(const profiles::Upstream& upstream);

}  // namespace stashbase::launcher
