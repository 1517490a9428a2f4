#pragma once

#include <sys/types.h>

#include <optional>

#include "launcher/sandbox/channel.h"

// The supervisor's part in job control.
namespace stashbase::sandbox {

// Reaps what has ended, and tells the launcher if the agent has stopped. Returns the agent's exit
// status once it has one.
std::optional<int> reap(pid_t agent, const Channel& launcher);
// Sends the signal of kSignalAgent or kSignalJob. `job` is the terminal's foreground group, if any.
void deliver(const Message& request, pid_t agent, pid_t job);

}  // namespace stashbase::sandbox
