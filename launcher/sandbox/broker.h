#pragma once

#include <functional>
#include <string>

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/sandbox.h"
#include "launcher/sandbox/trapped_call.h"

namespace stashbase::sandbox {

struct BrokerSettings {
  int proxy_port;
  std::string command_rules;
  Report report;
  // If set, it is asked before the broker, and returns whether it has answered.
  std::function<bool(const TrappedCall&)> first;
};

// Answers the system calls that SyscallFilter traps, on threads that last as long as the process.
void start_broker(Descriptor calls, BrokerSettings settings);

}  // namespace stashbase::sandbox
