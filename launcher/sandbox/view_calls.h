#pragma once

#include <span>

#include "launcher/sandbox/trapped_call.h"

// The system calls by which a nested namespace could get round the agent's view of the files.
namespace stashbase::sandbox {

std::span<const int> view_calls();
bool is_view_call(int number);
// In the supervisor. Failures throw std::system_error with the error that the call ends with.
void answer_view_call(const TrappedCall& call);

}  // namespace stashbase::sandbox
