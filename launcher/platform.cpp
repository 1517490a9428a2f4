#include "launcher/platform.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

namespace stashbase::platform {

using proxy::Descriptor;

std::filesystem::path own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

int protect_memory() { return prctl(PR_SET_DUMPABLE, 0); }

Descriptor watch_exit(pid_t child) {
  return Descriptor(static_cast<int>(syscall(SYS_pidfd_open, child, 0)));
}

short close_other_descriptors(posix_spawn_file_actions_t& actions) {
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  return 0;
}

Descriptor open_own_terminal(int flags) { return Descriptor(open("/dev/tty", flags)); }

std::optional<dev_t> terminal_number(int descriptor) {
  unsigned number = 0;
  if (isatty(descriptor) == 0 || ioctl(descriptor, TIOCGDEV, &number) < 0) return std::nullopt;
  return number;
}

int open_terminal_peer(int master, int flags) { return ioctl(master, TIOCGPTPEER, flags); }

bool is_confined() { return prctl(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) == 1; }

}  // namespace stashbase::platform
