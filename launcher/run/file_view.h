#pragma once

#include "launcher/run/launch.h"
#include "launcher/run/variables.h"

namespace stashbase::launcher {

// Adds what the agent sees of the files, by the profile and its layers.
void plan_files(const Setting& setting, sandbox::Launch& launch, Variables& variables);

}  // namespace stashbase::launcher
