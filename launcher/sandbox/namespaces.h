#pragma once

#include <sys/types.h>

#include <string_view>

namespace stashbase::sandbox {

// Like fork(), but the child is pid 1 of new user, PID, mount, network and IPC namespaces once it
// has called finish_namespaces(). The caller must have no other thread.
pid_t fork_into_namespaces();
// In that child, with the ids that it had before: does the slow part, while the parent goes on.
void finish_namespaces(uid_t user, gid_t group);

// Throws the message for a kernel that did not let us do `action`, with the fix for this machine.
[[noreturn]] void throw_refusal(std::string_view action, int error);

}  // namespace stashbase::sandbox
