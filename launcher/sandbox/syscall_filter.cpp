#include "launcher/sandbox/syscall_filter.h"

#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <memory>
#include <stdexcept>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/namespaces.h"

namespace stashbase::sandbox {
namespace {

struct Rule {
  int call;
  std::uint32_t action;
  std::vector<scmp_arg_cmp> conditions;
};

// The kernel ignores the upper half of an int argument, so the filter must too.
scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value, scmp_datum_t mask = 0xffffffff) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

std::vector<Rule> rules() {
  constexpr std::uint32_t kAbsent = SCMP_ACT_ERRNO(ENOSYS);
  // The mask lets SOCK_RAW match, which for this family is another name of SOCK_DGRAM.
  const std::vector unix_datagram = {argument_is(0, AF_UNIX), argument_is(1, SOCK_DGRAM, 0xe)};
  return {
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
}

void check_library(int result) {
  if (result < 0) errno = -result;
  check(result, "build the seccomp filter");
}

}  // namespace

SyscallFilter::SyscallFilter() {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                      seccomp_release);
  // Another ABI numbers its calls differently, and would pass every rule.
  check_library(seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
  for (const auto& [call, action, conditions] : rules()) {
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
  const sock_fprog program{static_cast<unsigned short>(program_.size()),
                           const_cast<sock_filter*>(program_.data())};
  const auto load = [&](unsigned long flags) {
    return Descriptor(static_cast<int>(syscall(
        SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER | flags, &program)));
  };
  // From Linux 5.19 on, a signal need not restart a call that the broker is already making.
  Descriptor calls = load(SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV);
  if (!calls && errno == EINVAL) calls = load(0);
  if (calls) return calls;
  if (errno != EBUSY) throw_refusal("cannot install a seccomp filter", errno);
  throw std::runtime_error(
      "the sandbox cannot start inside another that supervises system calls. Start stashbase "
      "outside it, or rely on the outer one alone: --no-sandbox");
}

}  // namespace stashbase::sandbox
