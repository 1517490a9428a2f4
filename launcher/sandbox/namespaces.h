#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "launcher/sandbox/channel.h"

namespace stashbase::sandbox {

// Like fork(), but the child is pid 1 of new user, PID, mount, network and IPC namespaces once it
// has called finish_namespaces(). The caller must have no other thread.
pid_t fork_into_namespaces();
// In that child, once it has its ids: does the slow part, while the parent goes on.
void finish_namespaces();

// The ids of that child's namespace, each the same as outside. Root's has them all, so that the
// agent can run as any; only a parent can grant that. Another user's has that user's alone.
class Identities {
 public:
  // Before the fork.
  Identities();
  void map_from_parent(pid_t child) const;
  void map_in_child();

 private:
  uid_t user_;
  gid_t group_;
  bool has_all_;
  std::pair<Channel, Channel> mapped_;
};

// Throws the message for a kernel that did not let us do `action`, with the fix for this machine.
[[noreturn]] void throw_refusal(std::string_view action, int error);

}  // namespace stashbase::sandbox
