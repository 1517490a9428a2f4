#include "launcher/sandbox/syscall_filter.h"

#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>

#include <fstream>
#include <memory>
#include <stdexcept>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/command_wrappers.h"
#include "launcher/sandbox/namespaces.h"

namespace stashbase::sandbox {
namespace {

// An agent has no use for these, and each opens much of the kernel to it, the more so as a nested
// user namespace gives it capabilities. Debuggers, sanitizers and bubblewrap need none of them.
constexpr int kNeedless[] = {
    SCMP_SYS(bpf),
    SCMP_SYS(userfaultfd),
    SCMP_SYS(perf_event_open),
    SCMP_SYS(open_by_handle_at),
    SCMP_SYS(kexec_load),
    SCMP_SYS(kexec_file_load),
    SCMP_SYS(init_module),
    SCMP_SYS(finit_module),
    SCMP_SYS(delete_module),
    SCMP_SYS(fanotify_init),
    SCMP_SYS(syslog),
    SCMP_SYS(acct),
    SCMP_SYS(quotactl),
    SCMP_SYS(swapon),
    SCMP_SYS(swapoff),
    SCMP_SYS(iopl),
    SCMP_SYS(ioperm),
    SCMP_SYS(modify_ldt),
    SCMP_SYS(uselib),
};

std::vector<SyscallRule> with_containment(std::vector<SyscallRule> rules) {
  constexpr std::uint32_t kAbsent = SCMP_ACT_ERRNO(ENOSYS);
  // The mask lets SOCK_RAW match, which for this family is another name of SOCK_DGRAM.
  const std::vector unix_datagram = {argument_is(0, AF_UNIX), argument_is(1, SOCK_DGRAM, 0xe)};
  const std::vector<SyscallRule> own = {
      // Typing into a terminal that the user's shell reads next.
      {SCMP_SYS(ioctl), SCMP_ACT_ERRNO(EPERM), {argument_is(1, TIOCSTI)}},
      {SCMP_SYS(ioctl), SCMP_ACT_ERRNO(EPERM), {argument_is(1, TIOCLINUX)}},
      // io_uring opens and connects sockets where no filter sees it.
      {SCMP_SYS(io_uring_setup), kAbsent},
      {SCMP_SYS(io_uring_enter), kAbsent},
      {SCMP_SYS(io_uring_register), kAbsent},
      // Any process of a user can reach that user's keyrings by number.
      {SCMP_SYS(keyctl), kAbsent},
      {SCMP_SYS(add_key), kAbsent},
      {SCMP_SYS(request_key), kAbsent},
      // Among the later families are vsock and Bluetooth, which no network namespace confines.
      {SCMP_SYS(socket), SCMP_ACT_ERRNO(EAFNOSUPPORT), {{0, SCMP_CMP_GT, AF_PACKET, 0}}},
      // A datagram socket can name any path in each sendmsg(), out of the filter's sight.
      {SCMP_SYS(socket), SCMP_ACT_ERRNO(EACCES), unix_datagram},
      {SCMP_SYS(socketpair), SCMP_ACT_NOTIFY, unix_datagram},
      {SCMP_SYS(connect), SCMP_ACT_NOTIFY},
      {SCMP_SYS(listen), SCMP_ACT_NOTIFY},
  };
  rules.insert(rules.end(), own.begin(), own.end());
  for (const int call : kNeedless) rules.push_back({call, SCMP_ACT_ERRNO(EPERM)});
  return rules;
}

Descriptor load(const std::vector<sock_filter>& instructions, unsigned long flags) {
  const sock_fprog program{static_cast<unsigned short>(instructions.size()),
                           const_cast<sock_filter*>(instructions.data())};
  // Before Linux 5.16, a filter otherwise turns on speculation barriers that slow every build.
  flags |= SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
  return Descriptor(
      static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program)));
}

void check_library(int result) {
  if (result < 0) errno = -result;
  check(result, "build the seccomp filter");
}

}  // namespace

scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value, scmp_datum_t mask) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

SyscallRule stay_readable() {
  return {SCMP_SYS(prctl), SCMP_ACT_ERRNO(0), {argument_is(0, PR_SET_DUMPABLE), argument_is(1, 0)}};
}

// Another ABI numbers its calls differently, and would pass every rule.
SyscallFilter::SyscallFilter(std::vector<SyscallRule> more)
    : SyscallFilter(with_containment(std::move(more)), SCMP_ACT_KILL_PROCESS) {}

SyscallFilter SyscallFilter::for_commands() { return {{stay_readable()}, SCMP_ACT_ALLOW}; }

SyscallFilter::SyscallFilter(std::vector<SyscallRule> rules, std::uint32_t other_abi) {
  rules.push_back({SCMP_SYS(execve), SCMP_ACT_NOTIFY});
  rules.push_back({SCMP_SYS(execveat), SCMP_ACT_NOTIFY});
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                      seccomp_release);
  check_library(seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, other_abi));
  for (const auto& [call, action, conditions] : rules) {
    check_library(
        seccomp_rule_add_array(filter.get(), action, call, conditions.size(), conditions.data()));
  }
  // libseccomp 2.5 cannot load a filter with the flags that install() needs.
  const Descriptor file(check(memfd_create("filter", MFD_CLOEXEC), "build the seccomp filter"));
  check_library(seccomp_export_bpf(filter.get(), file.get()));
  const off_t size = lseek(file.get(), 0, SEEK_CUR);
  program_.resize(size / sizeof(sock_filter));
  check(pread(file.get(), program_.data(), size, 0), "read the seccomp filter");
}

Descriptor SyscallFilter::install() const {
  check(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
  // This memory still belongs to the host's user namespace, where the broker has no capability.
  check(prctl(PR_SET_DUMPABLE, 1), "let the broker read the command");
  // From Linux 5.19 on, a signal need not restart a call that the broker is already making.
  Descriptor calls = load(program_, SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV);
  if (!calls && errno == EINVAL) calls = load(program_, 0);
  if (calls) return calls;
  if (errno != EBUSY) throw_refusal("cannot install a seccomp filter", errno);
  throw std::runtime_error(
      "the sandbox cannot start inside another that supervises system calls. Start stashbase "
      "outside it, or rely on the outer one alone: --no-sandbox");
}

bool can_trap_commands() {
  int yama_scope = 0;
  std::ifstream("/proc/sys/kernel/yama/ptrace_scope") >> yama_scope;
  if (yama_scope >= (geteuid() == 0 ? 3 : 2)) return false;
  if (prctl(PR_GET_SECCOMP) == 0) return true;

  // What a filter that is already in place refuses, only a trial shows.
  const std::vector<sock_filter> allow_all = {BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  const pid_t child = check(fork(), "try a seccomp filter");
  if (child == 0) {
    const Descriptor self(static_cast<int>(syscall(SYS_pidfd_open, getpid(), 0)));
    const bool works = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && load(allow_all, 0) &&
                       process_vm_readv(getpid(), nullptr, 0, nullptr, 0, 0) == 0 &&
                       syscall(SYS_pidfd_getfd, self.get(), self.get(), 0) >= 0;
    _exit(works ? 0 : 1);
  }
  int status = -1;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  return status == 0;
}

}  // namespace stashbase::sandbox
