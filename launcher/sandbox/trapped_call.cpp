#include "launcher/sandbox/trapped_call.h"

#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>

#include <fstream>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOwnDescriptors = "/proc/self/fd";
constexpr unsigned kPidfdThread = O_EXCL;  // PIDFD_THREAD, from Linux 6.9 on.

int process_of_thread(const fs::path& proc_folder) {
  std::ifstream status(proc_folder / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("Tgid:")) return std::stoi(line.substr(5));
  }
  return -1;
}

Descriptor adopt(long result, std::string_view action) {
  return Descriptor(static_cast<int>(check(result, action)));
}

void transfer(decltype(process_vm_readv) copy, const seccomp_notif& notice, int argument,
              void* buffer, std::size_t size) {
  const iovec here{buffer, size};
  const iovec there{reinterpret_cast<void*>(notice.data.args[argument]), size};
  const ssize_t copied =
      check(copy(static_cast<pid_t>(notice.pid), &here, 1, &there, 1, 0), "reach the caller");
  if (static_cast<std::size_t>(copied) != size) {
    throw std::system_error(EFAULT, std::generic_category());
  }
}

}  // namespace

void TrappedCall::read(int argument, void* buffer, std::size_t size) const {
  transfer(process_vm_readv, notice_, argument, buffer, size);
}

void TrappedCall::write(int argument, void* buffer, std::size_t size) const {
  confirm_waiting();
  transfer(process_vm_writev, notice_, argument, buffer, size);
}

Descriptor TrappedCall::borrow(int argument) const {
  long handle = syscall(SYS_pidfd_open, notice_.pid, kPidfdThread);
  if (handle < 0) handle = syscall(SYS_pidfd_open, process_of_thread(proc_folder()), 0);
  const Descriptor caller = adopt(handle, "find the caller");
  confirm_waiting();
  return adopt(syscall(SYS_pidfd_getfd, caller.get(), integer(argument), 0), "borrow a descriptor");
}

int TrappedCall::give(const Descriptor& file, bool close_on_exec) const {
  seccomp_notif_addfd gift{.id = notice_.id,
                           .srcfd = static_cast<std::uint32_t>(file.get()),
                           .newfd_flags = close_on_exec ? O_CLOEXEC : 0U};
  return check(ioctl(source_, SECCOMP_IOCTL_NOTIF_ADDFD, &gift), "hand over a descriptor");
}

Descriptor TrappedCall::locate(const fs::path& path) const {
  // With our rights, the links in /proc would lead to what only the supervisor may see.
  open_how how{.flags = O_PATH | O_CLOEXEC, .resolve = RESOLVE_NO_MAGICLINKS};
  fs::path start = proc_folder() / "cwd";
  fs::path rest = path;
  if (is_within(path.parent_path(), kOwnDescriptors)) {
    // The usual way round the short limit on a socket's path.
    rest = path.lexically_relative(kOwnDescriptors);
    const fs::path number = *rest.begin();
    start = proc_folder() / "fd" / number;
    rest = rest.lexically_relative(number);
  } else if (path.is_absolute()) {
    start = proc_folder() / "root";
    how.resolve |= RESOLVE_IN_ROOT;
  }
  Descriptor folder = adopt(open(start.c_str(), O_PATH | O_CLOEXEC), "find the caller");
  if (rest == ".") return folder;
  for (int attempt = 0;; ++attempt) {
    const long found = syscall(SYS_openat2, folder.get(), rest.c_str(), &how, sizeof how);
    // A rename anywhere can make the kernel distrust its walk over "..".
    if (found >= 0 || errno != EAGAIN || attempt == 8) return adopt(found, "find a path");
  }
}

// If the caller has died, its number may already be another thread's.
void TrappedCall::confirm_waiting() const {
  check(ioctl(source_, SECCOMP_IOCTL_NOTIF_ID_VALID, &notice_.id), "find the caller");
}

void TrappedCall::respond(int error, std::uint32_t flags) const {
  seccomp_notif_resp response{.id = notice_.id, .error = -error, .flags = flags};
  // This fails only if the caller no longer waits.
  ioctl(source_, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

fs::path TrappedCall::proc_folder() const { return "/proc/" + std::to_string(notice_.pid); }

}  // namespace stashbase::sandbox
