#include "launcher/sandbox/terminal_relay.h"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <algorithm>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {
namespace {

// Nothing announces that `fg` has brought a running job forward, or that a pager has finished.
constexpr int kRecheckMilliseconds = 50;
constexpr std::size_t kChunk = 4096;
// More than a terminal buffers, and an end to draining one that is still being written.
constexpr int kMaxDrainedChunks = 1024;

bool has_all(tcflag_t flags, tcflag_t wanted) { return (flags & wanted) == wanted; }

bool is_ready(int descriptor, short event, int timeout) {
  pollfd state{descriptor, event};
  return TEMP_FAILURE_RETRY(poll(&state, 1, timeout)) > 0 && state.revents == event;
}

void write_some(int descriptor, std::string& pending) {
  if (pending.empty()) return;
  const ssize_t written = write(descriptor, pending.data(), pending.size());
  if (written >= 0) {
    pending.erase(0, written);
  } else if (errno != EAGAIN && errno != EINTR) {
    pending.clear();
  }
}

pollfd interest(int descriptor, bool reading, bool writing) {
  return {descriptor, static_cast<short>((reading ? POLLIN : 0) | (writing ? POLLOUT : 0))};
}

}  // namespace

TerminalRelay::TerminalRelay(UserTerminal& user, Descriptor master)
    : user_(user),
      master_(std::move(master)),
      slave_(open_slave(master_, O_NONBLOCK)),
      exclusive_(std::ranges::count(user.use().streams, false) == 0),
      usual_mode_(user.mode()) {
  if (!exclusive_ || !user.in_foreground()) {
    // What we see may be the mode of a pager, or of the shell's line editor.
    usual_mode_.c_lflag |= ICANON | ECHO | ISIG;
    usual_mode_.c_iflag |= ICRNL;
  }
  if (!exclusive_) usual_mode_.c_lflag |= EXTPROC;
  check(tcsetattr(master_.get(), TCSANOW, &usual_mode_), "set up the agent's terminal");
  // Packet mode reports each change of mode under EXTPROC.
  const int on = 1;
  check(ioctl(master_.get(), TIOCPKT, &on), "set up the agent's terminal");
  copy_size();
  follow_mode();
}

int TerminalRelay::prepare(std::span<pollfd, 2> events) {
  follow_mode();
  const bool listening = input_is_ours();
  events[0] = interest(user_.descriptor(), listening && to_agent_.empty(), !to_user_.empty());
  events[1] = interest(master_.get(), to_user_.empty(), !to_agent_.empty());
  return listening ? -1 : kRecheckMilliseconds;
}

bool TerminalRelay::transfer(std::span<const pollfd, 2> events) {
  if ((events[0].revents & (POLLHUP | POLLERR)) != 0) return false;
  if ((events[0].revents & POLLIN) != 0 && input_is_ours()) read_user();
  if ((events[1].revents & POLLIN) != 0) read_agent();
  write_some(master_.get(), to_agent_);
  write_some(user_.descriptor(), to_user_);
  return true;
}

void TerminalRelay::copy_size() const {
  winsize size{};
  if (ioctl(user_.descriptor(), TIOCGWINSZ, &size) == 0) ioctl(master_.get(), TIOCSWINSZ, &size);
}

void TerminalRelay::pause() {
  for (int chunk = 0; chunk < kMaxDrainedChunks && read_agent();) ++chunk;
  while (!to_user_.empty() && is_ready(user_.descriptor(), POLLOUT, -1)) {
    write_some(user_.descriptor(), to_user_);
  }
  user_.restore();
  was_in_foreground_ = false;
}

void TerminalRelay::follow_mode() {
  const bool arrived = !std::exchange(was_in_foreground_, user_.in_foreground());
  if (!was_in_foreground_) return user_.restore();
  if (arrived) copy_size();

  termios mode = mode_of(master_.get());
  if (!exclusive_ && same_mode(mode, usual_mode_)) return user_.restore();
  if (!exclusive_ && has_all(mode.c_lflag, EXTPROC)) {
    mode.c_lflag &= ~EXTPROC;
    return user_.borrow(mode);
  }
  mode = user_.mode();
  // Going raw would turn a Ctrl-D that was typed ahead into a zero byte.
  while (has_all(mode.c_lflag, ICANON) && to_agent_.size() < kChunk &&
         is_ready(user_.descriptor(), POLLIN, 0) && read_user()) {
  }
  const tcflag_t output = mode.c_oflag;
  const tcflag_t line = mode.c_cflag;
  cfmakeraw(&mode);
  mode.c_cflag = line;
  if (!exclusive_) mode.c_oflag = output;  // The rest of the pipeline writes bare line feeds.
  user_.borrow(mode);
}

bool TerminalRelay::input_is_ours() const {
  if (!user_.in_foreground()) return false;
  if (user_.borrowed()) return true;
  if (!has_all(user_.mode().c_lflag, ICANON | ECHO)) return false;  // A pager, or a password.
  if (user_.use().streams[STDIN_FILENO]) return true;
  // An empty read fails only while another waits: the agent is asking on /dev/tty.
  char nothing = 0;
  return read(slave_.get(), &nothing, 0) < 0 && errno == EAGAIN;
}

bool TerminalRelay::read_user() {
  char buffer[kChunk];
  const ssize_t size = read(user_.descriptor(), buffer, sizeof buffer);
  if (size > 0) to_agent_.append(buffer, size);
  if (size == 0 && has_all(user_.mode().c_lflag, ICANON)) {
    to_agent_ += static_cast<char>(usual_mode_.c_cc[VEOF]);
  }
  return size >= 0;
}

bool TerminalRelay::read_agent() {
  char packet[kChunk + 1];
  const ssize_t size = TEMP_FAILURE_RETRY(read(master_.get(), packet, sizeof packet));
  if (size <= 0) return false;
  // The first byte is a status. Of "\r\n", a terminal that is not raw adds the "\r" again.
  const bool adds_returns = has_all(user_.mode().c_oflag, OPOST | ONLCR);
  for (const char byte : std::string_view(packet + 1, size - 1)) {
    if (adds_returns && byte == '\n' && to_user_.ends_with('\r')) to_user_.pop_back();
    to_user_ += byte;
  }
  return true;
}

}  // namespace stashbase::sandbox
