#pragma once

#include <string>
#include <vector>

#include "profiles/profile.h"

namespace stashbase::launcher {

// Adds each NAME=value of --config-env to the profile's. A value that looks secret and is not
// marked takes a confirmation at the terminal. Throws std::runtime_error with the fix.
void settle_config_env(const std::vector<std::string>& assignments, profiles::Profile& profile);

}  // namespace stashbase::launcher
