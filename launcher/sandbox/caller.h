#pragma once

#include <string>
#include <string_view>

#include "launcher/sandbox/trapped_call.h"

// What the Landlock back end needs in order to make a call in its caller's place.
namespace stashbase::sandbox {

// A value of /proc/PID/status, such as that after "Umask:".
std::string status_field(const TrappedCall& call, std::string_view label);
// Ends the call with this result.
void finish_with(const TrappedCall& call, int result);

}  // namespace stashbase::sandbox
