#pragma once

#include <string_view>

#include "launcher/run/run.h"

// A run does not start with a setting that cannot be enforced. These throw std::runtime_error.
namespace stashbase::launcher {

[[noreturn]] void refuse(const policy::Origin& origin, std::string_view problem);
void refuse_without_sandbox(const RunOptions& options, const profiles::Profile& profile);

}  // namespace stashbase::launcher
