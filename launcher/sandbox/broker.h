#pragma once

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/sandbox.h"

namespace stashbase::sandbox {

struct BrokerSettings {
  int proxy_port;
  std::string command_rules;
  Report report;
};

// Answers the system calls that SyscallFilter traps, on threads that last as long as the process.
void start_broker(Descriptor calls, BrokerSettings settings);

}  // namespace stashbase::sandbox
