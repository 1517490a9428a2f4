#pragma once

#include <vector>

#include "launcher/sandbox/command_policy.h"
#include "launcher/sandbox/installed_tools.h"
#include "launcher/sandbox/trapped_call.h"

namespace stashbase::sandbox {

// Every command that a trapped execve or execveat amounts to: its program under each name that it
// has, the interpreter of its #! line, and what a loader or an interpreter is told to run.
// None if the kernel will find no program there.
std::vector<CommandLine> readings_of(const TrappedCall& call, const InstalledTools& tools);

}  // namespace stashbase::sandbox
