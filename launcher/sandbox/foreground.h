#pragma once

#include <optional>

#include "launcher/sandbox/channel.h"
#include "launcher/sandbox/signals.h"
#include "launcher/sandbox/terminal_relay.h"

namespace stashbase::sandbox {

// The launcher's part while the agent runs: towards the user's shell, it stands in for the agent.
class Foreground {
 public:
  // `master` is the agent's terminal, if the user has one.
  Foreground(const Channel& supervisor, UserTerminal& terminal, Descriptor master);
  // Returns the exit status.
  int wait(const Report& report, const Interlude& interlude);

 private:
  void forward(int signal);
  void follow_stop();
  int take_terminal();

  const Channel& supervisor_;
  UserTerminal& terminal_;
  SignalPipe signals_;
  std::optional<TerminalRelay> relay_;
  bool asked_to_stop_ = false;
};

}  // namespace stashbase::sandbox
