#pragma once

#include <filesystem>
#include <vector>

#include "launcher/sandbox/access_map.h"
#include "launcher/sandbox/syscall_filter.h"
#include "launcher/sandbox/trapped_call.h"

namespace stashbase::sandbox {

// Does for the agent what the map allows and Landlock cannot say, such as writing in a project
// whose git hooks are read-only. It only ever adds to Landlock's rules: a call that it does not
// make goes to the kernel, which holds it to them. Safe to call from several threads.
class FileCalls {
 public:
  FileCalls(const AccessMap& map, const Ruleset& landlock, std::filesystem::path own_shared_memory)
      : map_(map), landlock_(landlock), own_shared_memory_(std::move(own_shared_memory)) {}

  // What the filter must refuse or trap.
  std::vector<SyscallRule> rules() const;
  static bool takes(int number);
  // Returns whether the call is one of ours, and has been answered.
  bool answer(const TrappedCall& call) const;

 private:
  class Request;

  const AccessMap& map_;
  const Ruleset& landlock_;
  std::filesystem::path own_shared_memory_;
};

}  // namespace stashbase::sandbox
