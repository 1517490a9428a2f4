#pragma once

#include <sys/types.h>

#include <array>
#include <utility>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

struct TerminalUse {
  bool present = false;           // The user has a terminal.
  std::array<bool, 3> streams{};  // Which standard streams lead to it.
};

// The agent's terminal, as the supervisor holds it. The user's own never enters the sandbox, where
// a process could go on reading it while the user is back at the shell.
class PseudoTerminal {
 public:
  // Makes it the controlling terminal of the caller, a session leader, and puts it in place of the
  // standard streams that led to the user's.
  explicit PseudoTerminal(const TerminalUse& use);

  Descriptor take_master() { return std::move(master_); }
  // For the calling process's group.
  void take_foreground() const;
  pid_t foreground() const { return tcgetpgrp(slave_.get()); }

 private:
  Descriptor master_;
  Descriptor slave_;
};

// Opens the agent's side of a pseudo-terminal.
Descriptor open_slave(const Descriptor& master, int flags = 0);

}  // namespace stashbase::sandbox
