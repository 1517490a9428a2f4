#pragma once

#include <thread>
#include <vector>

#include "profiles/profile.h"
#include "proxy/proxy.h"

namespace stashbase::launcher {

// Runs the commands of secrets with `refresh`, each on a thread of its own, so that no request and
// no other secret waits for one. Dropping the result ends them.
[[nodiscard]] std::vector<std::jthread> start_refreshing(
    const std::vector<profiles::Binding>& secrets, const std::vector<std::string>& bound_names,
    proxy::Proxy& proxy);

}  // namespace stashbase::launcher
