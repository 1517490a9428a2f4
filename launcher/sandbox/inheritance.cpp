#include "launcher/sandbox/inheritance.h"

#include <fcntl.h>
#include <unistd.h>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {

void fill_standard_streams() {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) check(open("/dev/null", O_RDWR), "open /dev/null");
  }
}

void close_descriptors_except(int kept) {
  for (int number = STDERR_FILENO + 1; number < kept; ++number) close(number);
  closefrom(kept + 1);
}

SupervisorSettings::SupervisorSettings() {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &mask_);
  // If SIGCHLD is ignored, the kernel discards exit statuses.
  const struct sigaction standard {};
  sigaction(SIGCHLD, &standard, &on_child_);
  getrlimit(RLIMIT_NOFILE, &descriptors_);
  const rlimit raised{descriptors_.rlim_max, descriptors_.rlim_max};
  setrlimit(RLIMIT_NOFILE, &raised);
}

void SupervisorSettings::undo() const {
  setrlimit(RLIMIT_NOFILE, &descriptors_);
  sigaction(SIGCHLD, &on_child_, nullptr);
  sigprocmask(SIG_SETMASK, &mask_, nullptr);
}

}  // namespace stashbase::sandbox
