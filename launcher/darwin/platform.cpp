#include "launcher/platform.h"

#include <fcntl.h>
#include <libproc.h>
#include <sys/event.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>
#include <system_error>

// Of <sys/ptrace.h>, which cross-compilers do not ship.
extern "C" int ptrace(int request, pid_t process, caddr_t address, int data);
// In libSystem, without a public header.
extern "C" int sandbox_check(pid_t process, const char* operation, int filter, ...);

namespace stashbase::platform {

using proxy::Descriptor;

std::filesystem::path own_program() {
  std::array<char, PROC_PIDPATHINFO_MAXSIZE> path{};
  if (proc_pidpath(getpid(), path.data(), path.size()) <= 0) {
    throw std::system_error(errno, std::generic_category(), "cannot find this program's file");
  }
  return path.data();
}

int protect_memory() {
  constexpr int kDenyAttach = 31;
  const rlimit no_core{};
  return setrlimit(RLIMIT_CORE, &no_core) < 0 ? -1 : ptrace(kDenyAttach, 0, nullptr, 0);
}

Descriptor watch_exit(pid_t child) {
  Descriptor queue(kqueue());
  const auto add = [&](short filter, unsigned notes) {
    const struct kevent change { static_cast<uintptr_t>(child), filter, EV_ADD, notes };
    return kevent(queue.get(), &change, 1, nullptr, 0, nullptr) == 0;
  };
  // A child that has exited already cannot be watched.
  const bool ready =
      add(EVFILT_PROC, NOTE_EXIT) || (errno == ESRCH && add(EVFILT_USER, NOTE_TRIGGER));
  return ready ? std::move(queue) : Descriptor();
}

short close_other_descriptors(posix_spawn_file_actions_t& actions) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    posix_spawn_file_actions_addinherit_np(&actions, stream);
  }
  return POSIX_SPAWN_CLOEXEC_DEFAULT;
}

// poll() refuses /dev/tty.
Descriptor open_own_terminal(int flags) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    if (const char* device = ttyname(stream)) return Descriptor(open(device, flags));
  }
  return {};
}

std::optional<dev_t> terminal_number(int descriptor) {
  struct stat status {};
  if (isatty(descriptor) == 0 || fstat(descriptor, &status) < 0) return std::nullopt;
  return status.st_rdev;
}

int open_terminal_peer(int master, int flags) {
  const char* device = grantpt(master) == 0 ? ptsname(master) : nullptr;
  return device != nullptr ? open(device, flags) : -1;
}

bool is_confined() { return sandbox_check(getpid(), nullptr, 0) == 1; }

}  // namespace stashbase::platform
