#pragma once

#include <linux/filter.h>

#include <vector>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// The agent's seccomp filter: it refuses the system calls that reach past the namespaces, and
// hands those to the broker whose target only it can judge.
class SyscallFilter {
 public:
  SyscallFilter();
  // On the calling thread, for good. Returns the descriptor for the broker.
  Descriptor install() const;

 private:
  std::vector<sock_filter> program_;
};

}  // namespace stashbase::sandbox
