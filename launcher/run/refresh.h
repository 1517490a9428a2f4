#pragma once

#include <chrono>
#include <functional>
#include <thread>
#include <vector>

#include "profiles/profile.h"
#include "proxy/proxy.h"

namespace stashbase::launcher {

struct Renewal {
  std::chrono::seconds next{0};  // 0: never again
  std::string problem;
};
using Renew = std::function<Renewal(const std::stop_token&)>;

// Calls `renew` after `delay`, and again when it asks. A failure is reported and tried again.
[[nodiscard]] std::jthread keep_fresh(std::string name, std::chrono::seconds delay, Renew renew,
                                      proxy::Proxy& proxy);

// Runs the commands of secrets with `refresh`, each on a thread of its own, so that no request and
// no other secret waits for one. Dropping the result ends them.
[[nodiscard]] std::vector<std::jthread> start_refreshing(
    const std::vector<profiles::Binding>& secrets, const std::vector<std::string>& bound_names,
    proxy::Proxy& proxy);

}  // namespace stashbase::launcher
