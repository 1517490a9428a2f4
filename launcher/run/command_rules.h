#pragma once

#include "launcher/run/launch.h"
#include "launcher/run/variables.h"

namespace stashbase::launcher {

// Adds which commands the agent may run.
void plan_commands(const Setting& setting, sandbox::Launch& launch, Variables& variables);

}  // namespace stashbase::launcher
