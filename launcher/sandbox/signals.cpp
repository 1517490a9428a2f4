#include "launcher/sandbox/signals.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {
namespace {

// Never closed: a handler may still be running on another thread.
std::atomic<int> read_end = -1;
std::atomic<int> write_end = -1;

void note_signal(int signal) {
  const int error = errno;
  const auto byte = static_cast<char>(signal);
  [[maybe_unused]] const ssize_t dropped_if_full = write(write_end, &byte, 1);
  errno = error;
}

}  // namespace

SignalPipe::SignalPipe(std::initializer_list<int> signals) {
  if (read_end < 0) {
    int ends[2];
    check(pipe2(ends, O_NONBLOCK | O_CLOEXEC), "create a pipe");
    read_end = ends[0];
    write_end = ends[1];
  }
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : signals) {
    sigaction(signal, nullptr, &previous_[signal]);
    if (previous_[signal].sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

SignalPipe::~SignalPipe() {
  for (const auto& [signal, action] : previous_) sigaction(signal, &action, nullptr);
  while (next() != 0) {
  }
}

int SignalPipe::descriptor() { return read_end; }

int SignalPipe::next() {
  char byte = 0;
  return read(read_end, &byte, 1) == 1 ? byte : 0;
}

void stop_until_continued(bool whole_group) {
  const struct sigaction standard {};
  struct sigaction previous {};
  sigaction(SIGTSTP, nullptr, &previous);
  if (previous.sa_handler == SIG_IGN) return;
  sigaction(SIGTSTP, &standard, nullptr);
  // Unlike SIGSTOP, this does nothing where no shell is left to continue us.
  kill(whole_group ? 0 : getpid(), SIGTSTP);
  sigaction(SIGTSTP, &previous, nullptr);
}

}  // namespace stashbase::sandbox
