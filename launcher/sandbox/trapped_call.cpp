#include "launcher/sandbox/trapped_call.h"

#include <elf.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/ioctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>

#include <array>
#include <bit>
#include <fstream>
#include <thread>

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

// Reads a page at a time, as the strings of one call mostly share a few.
class Memory {
 public:
  explicit Memory(const seccomp_notif& notice) : process_(static_cast<pid_t>(notice.pid)) {}

  std::string text(std::uint64_t address) {
    std::string text;
    for (;;) {
      const std::string_view part = rest_of_page(address + text.size());
      const std::size_t end = part.find('\0');
      text += part.substr(0, end);
      spend(std::min(end, part.size()));
      if (end != std::string_view::npos) return text;
    }
  }

  std::uint64_t pointer(std::uint64_t address) {
    std::array<char, sizeof address> bytes{};
    for (char& byte : bytes) byte = rest_of_page(address++).front();
    spend(bytes.size());
    return std::bit_cast<std::uint64_t>(bytes);
  }

 private:
  static constexpr std::size_t kPage = 4096;
  static constexpr std::size_t kMostBytes = std::size_t{6} << 20;  // The kernel's own limit.

  std::string_view rest_of_page(std::uint64_t address) {
    const std::uint64_t start = address - address % kPage;
    if (start != start_) {
      const iovec here{page_.data(), kPage};
      const iovec there{reinterpret_cast<void*>(start), kPage};
      check(process_vm_readv(process_, &here, 1, &there, 1, 0), "reach the caller");
      start_ = start;
    }
    return std::string_view(page_.data(), kPage).substr(address - start);
  }

  void spend(std::size_t bytes) {
    spent_ += bytes;
    if (spent_ > kMostBytes) throw std::system_error(E2BIG, std::generic_category());
  }

  pid_t process_;
  std::array<char, kPage> page_{};
  std::uint64_t start_ = 1;  // No page starts there.
  std::size_t spent_ = 0;
};

// Steps back to the instruction that made the call, which now asks for another.
void aim_at_exit(user_regs_struct& registers, std::uint64_t after_call, int status) {
#ifdef __x86_64__
  registers.rip = after_call - 2;
  registers.orig_rax = -1;  // No call to restart.
  registers.rax = SYS_exit_group;
  registers.rdi = status;
#else
  registers.pc = after_call - 4;
  registers.regs[8] = SYS_exit_group;
  registers.regs[0] = status;
#endif
}

}  // namespace

std::string TrappedCall::text(int argument) const {
  return Memory(notice_).text(notice_.data.args[argument]);
}

std::vector<std::string> TrappedCall::texts(int argument) const {
  Memory array(notice_);
  Memory strings(notice_);
  std::vector<std::string> texts;
  for (std::uint64_t at = notice_.data.args[argument]; at != 0; at += sizeof at) {
    const std::uint64_t address = array.pointer(at);
    if (address == 0) break;
    texts.push_back(strings.text(address));
  }
  return texts;
}

// A listener can only make a call fail, which each caller would report in its own way.
void TrappedCall::exit(int status) const {
  const auto thread = static_cast<pid_t>(notice_.pid);
  confirm_waiting();
  const bool traced = ptrace(PTRACE_SEIZE, thread, nullptr, nullptr) == 0 &&
                      ptrace(PTRACE_INTERRUPT, thread, nullptr, nullptr) == 0;
  finish(EPERM);
  if (!traced) return;
  user_regs_struct registers{};
  iovec view{&registers, sizeof registers};
  // Not waitpid(): the supervisor's own may take the news of the stop first.
  while (ptrace(PTRACE_GETREGSET, thread, NT_PRSTATUS, &view) < 0) {
    siginfo_t end{};
    if (waitid(P_PID, thread, &end, WEXITED | WNOHANG | WNOWAIT | __WALL) < 0) return;
    if (end.si_pid != 0 && end.si_code != CLD_TRAPPED) return;
    std::this_thread::sleep_for(std::chrono::microseconds(50));
  }
  aim_at_exit(registers, notice_.data.instruction_pointer, status);
  ptrace(PTRACE_SETREGSET, thread, NT_PRSTATUS, &view);
  ptrace(PTRACE_DETACH, thread, nullptr, nullptr);
}

void TrappedCall::read(int argument, void* buffer, std::size_t size) const {
  transfer(process_vm_readv, notice_, argument, buffer, size);
}

void TrappedCall::write(int argument, void* buffer, std::size_t size) const {
  confirm_waiting();
  transfer(process_vm_writev, notice_, argument, buffer, size);
}

Descriptor TrappedCall::borrow_number(int number) const {
  long handle = syscall(SYS_pidfd_open, notice_.pid, kPidfdThread);
  if (handle < 0) handle = syscall(SYS_pidfd_open, process_of_thread(proc_folder()), 0);
  const Descriptor caller = adopt(handle, "find the caller");
  confirm_waiting();
  return adopt(syscall(SYS_pidfd_getfd, caller.get(), number, 0), "borrow a descriptor");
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
