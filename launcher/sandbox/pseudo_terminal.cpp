#include "launcher/sandbox/pseudo_terminal.h"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <cstdlib>

#include "launcher/platform.h"
#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {

PseudoTerminal::PseudoTerminal(const TerminalUse& use)
    : master_(check(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC), "open a terminal")) {
  check(unlockpt(master_.get()), "open a terminal");
  slave_ = open_slave(master_);
  check(ioctl(slave_.get(), TIOCSCTTY, 0), "attach the agent's terminal");
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    if (use.streams.at(stream)) check(dup2(slave_.get(), stream), "attach the agent's terminal");
  }
}

void PseudoTerminal::take_foreground() const {
  check(tcsetpgrp(slave_.get(), getpgrp()), "give the agent its terminal");
}

Descriptor open_slave(const Descriptor& master, int flags) {
  return Descriptor(
      check(platform::open_terminal_peer(master.get(), O_RDWR | O_NOCTTY | O_CLOEXEC | flags),
            "open the agent's terminal"));
}

}  // namespace stashbase::sandbox
