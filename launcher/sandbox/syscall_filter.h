#pragma once

#include <linux/filter.h>
#include <seccomp.h>

#include <cstdint>
#include <vector>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

struct SyscallRule {
  int call;
  std::uint32_t action;
  std::vector<scmp_arg_cmp> conditions;
};

// The kernel ignores the upper half of an int argument, so the filter must too.
scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value, scmp_datum_t mask = 0xffffffff);

// For a broker without a user namespace, which cannot read a process that is not dumpable: the
// request to become so succeeds, and does nothing.
SyscallRule stay_readable();

// The agent's seccomp filter: it refuses the system calls that reach past the namespaces, and
// hands those to the broker whose target only it can judge.
class SyscallFilter {
 public:
  explicit SyscallFilter(std::vector<SyscallRule> more = {});
  // For a run without containment: it traps the start of programs, and refuses nothing.
  static SyscallFilter for_commands();
  // On the calling thread, for good. Returns the descriptor for the broker. The process must hold
  // no secret, as it becomes dumpable.
  Descriptor install() const;

 private:
  SyscallFilter(std::vector<SyscallRule> rules, std::uint32_t other_abi);

  std::vector<sock_filter> program_;
};

}  // namespace stashbase::sandbox
