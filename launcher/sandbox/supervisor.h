#pragma once

#include <sys/types.h>

#include <filesystem>

#include "launcher/sandbox/channel.h"
#include "launcher/sandbox/pseudo_terminal.h"
#include "launcher/sandbox/sandbox.h"

namespace stashbase::sandbox {

struct SupervisorOptions {
  Containment containment;
  int proxy_port;
  std::filesystem::path runtime_folder;
  TerminalUse terminal;
};

// Forks the agent's parent. It sends kListener and, if there is a terminal, kTerminal; starts the
// agent on kLaunch; and ends everything when the agent exits or `channel` closes.
pid_t start_supervisor(const SupervisorOptions& options, const Channel& channel);

}  // namespace stashbase::sandbox
