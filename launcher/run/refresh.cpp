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

Renewal attempt(const Renew& renew, const std::stop_token& stop) {
  try {
    return renew(stop);
  } catch (const std::exception& failure) {
    return {.problem = failure.what()};
  }
}

}  // namespace

std::jthread keep_fresh(std::string name, seconds delay, Renew renew, proxy::Proxy& proxy) {
  return proxy::thread_without_signals([name = std::move(name), delay, renew = std::move(renew),
                                        &proxy](const std::stop_token& stop) {
    for (seconds next = delay; next > seconds::zero() && sleep_for(next, stop);) {
      const auto [asked, problem] = attempt(renew, stop);
      if (stop.stop_requested()) return;
      next = problem.empty() ? asked : std::min(next, kRetryDelay);
      if (problem.empty()) continue;
      proxy.record(
          {"secret_refresh_failed",
           {{"binding_name", name}, {"message", problem}},
           fmt::format("a refresh of {} failed, and its last value was kept: {}.", name, problem)});
    }
  });
}

std::vector<std::jthread> start_refreshing(const std::vector<profiles::Binding>& secrets,
                                           const std::vector<std::string>& bound_names,
                                           proxy::Proxy& proxy) {
  std::vector<std::jthread> threads;
  for (const profiles::Binding& secret : secrets) {
    if (secret.refresh == seconds::zero() || std::ranges::count(bound_names, secret.name) == 0)
      continue;
    const auto renew = [&secret, &proxy](const std::stop_token& stop) -> Renewal {
      auto [value, problem] = fetch_secret(secret.command, stop);
      if (problem.empty()) proxy.refresh_secret(secret.name, std::move(value));
      return {secret.refresh, problem};
    };
    threads.push_back(keep_fresh(secret.name, secret.refresh, renew, proxy));
  }
  return threads;
}

}  // namespace stashbase::launcher
