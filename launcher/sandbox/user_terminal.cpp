#include "launcher/sandbox/user_terminal.h"

#include <fcntl.h>

#include <algorithm>
#include <string>

#include "launcher/platform.h"

namespace stashbase::sandbox {
namespace {

// Opened anew, because O_NONBLOCK on an inherited descriptor would reach the user's shell.
constexpr int kOpenFlags = O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC;

}  // namespace

UserTerminal::UserTerminal() : device_(platform::open_own_terminal(kOpenFlags)) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    const std::optional<dev_t> number = platform::terminal_number(stream);
    if (!number) continue;
    // After setsid or su, there is a terminal but no controlling one.
    if (!device_) device_.reset(open(("/dev/fd/" + std::to_string(stream)).c_str(), kOpenFlags));
    if (!device_) device_.reset(fcntl(stream, F_DUPFD_CLOEXEC, 0));
    use_.streams.at(stream) = number == platform::terminal_number(device_.get());
  }
  use_.present = static_cast<bool>(device_);
}

bool UserTerminal::in_foreground() const {
  const pid_t group = tcgetpgrp(device_.get());
  return group < 0 || group == getpgrp();  // Only a controlling terminal has a background.
}

termios UserTerminal::mode() const { return mode_of(device_.get()); }

void UserTerminal::borrow(const termios& wanted) {
  const termios current = mode();
  if (!saved_) saved_ = current;
  if (!same_mode(current, wanted)) tcsetattr(device_.get(), TCSANOW, &wanted);
}

void UserTerminal::restore() {
  // In the background, the shell has the terminal and has set its own mode.
  if (saved_ && in_foreground()) tcsetattr(device_.get(), TCSANOW, &*saved_);
  saved_.reset();
}

termios mode_of(int terminal) {
  termios mode{};
  tcgetattr(terminal, &mode);
  return mode;
}

bool same_mode(const termios& a, const termios& b) {
  return a.c_iflag == b.c_iflag && a.c_oflag == b.c_oflag && a.c_lflag == b.c_lflag &&
         std::ranges::equal(a.c_cc, b.c_cc);
}

}  // namespace stashbase::sandbox
