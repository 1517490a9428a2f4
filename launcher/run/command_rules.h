#pragma once

#include "launcher/run/launch.h"
#include "launcher/run/variables.h"
#include "launcher/sandbox/command_policy.h"

namespace stashbase::launcher {

sandbox::CommandPolicy command_policy(const profiles::Profile& profile, bool guard);

// Adds which commands the agent may run.
void plan_commands(const Setting& setting, sandbox::Launch& launch, Variables& variables);

}  // namespace stashbase::launcher
