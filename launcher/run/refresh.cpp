#include "launcher/run/refresh.h"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "launcher/run/secret_command.h"
#include "proxy/net/thread.h"

namespace stashbase::launcher {
namespace {

using std::chrono::seconds;
using std::chrono::system_clock;

constexpr seconds kRetryDelay{30};
constexpr seconds kClockCheck{5};

// By the wall clock, as a token also expires while the machine is suspended.
bool sleep_for(seconds delay, const std::stop_token& stop) {
  std::mutex mutex;
  std::condition_variable_any never_notified;
  std::unique_lock lock(mutex);
  const auto start = system_clock::now();
  for (auto now = start; now >= start && now < start + delay && !stop.stop_requested();
       now = system_clock::now()) {
    never_notified.wait_for(lock, stop,
                            std::min<system_clock::duration>(start + delay - now, kClockCheck),
                            [] { return false; });
  }
  return !stop.stop_requested();
}

void keep_fresh(const std::stop_token& stop, const profiles::Binding& secret, proxy::Proxy& proxy) {
  for (seconds delay = secret.refresh; sleep_for(delay, stop);) {
    Fetched fetched;
    try {
      fetched = fetch_secret(secret.command, stop);
    } catch (const std::exception& failure) {
      fetched.problem = failure.what();
    }
    if (stop.stop_requested()) return;
    if (fetched.problem.empty()) {
      proxy.refresh_secret(secret.name, std::move(fetched.value));
      delay = secret.refresh;
    } else {
      proxy.record({"secret_refresh_failed",
                    {{"binding_name", secret.name}, {"message", fetched.problem}},
                    fmt::format("a refresh of {} failed, and its last value was kept: {}.",
                                secret.name, fetched.problem)});
      delay = std::min(secret.refresh, kRetryDelay);
    }
  }
}

}  // namespace

std::vector<std::jthread> start_refreshing(const std::vector<profiles::Binding>& secrets,
                                           const std::vector<std::string>& bound_names,
                                           proxy::Proxy& proxy) {
  std::vector<std::jthread> threads;
  for (const profiles::Binding& secret : secrets) {
    if (secret.refresh == seconds::zero() || std::ranges::count(bound_names, secret.name) == 0)
      continue;
    threads.push_back(proxy::thread_without_signals(
        [&secret, &proxy](const std::stop_token& stop) { keep_fresh(stop, secret, proxy); }));
  }
  return threads;
}

}  // namespace stashbase::launcher
