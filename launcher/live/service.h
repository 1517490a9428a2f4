#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "launcher/live/policy_in_force.h"
#include "proxy/proxy.h"

namespace stashbase::launcher::live {

// A run's end of its socket. It serves one request at a time, on a thread of its own.
class Service {
 public:
  // `event_id` is any of the run's. Where no socket can be made, it warns, or throws if the profile
  // has a rule that asks.
  Service(std::string_view event_id, std::string program, PolicyInForce& policy,
          proxy::Proxy& proxy);
  ~Service();
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;

  // Between the proxy's start() and stop(). Until stop(), `policy` is the service's alone.
  void start();
  void stop();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace stashbase::launcher::live
