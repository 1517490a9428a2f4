#pragma once

#include "launcher/run/launch.h"
#include "launcher/run/variables.h"

namespace stashbase::launcher {

// Throws, with the fix, if what the profile asks for cannot be enforced.
sandbox::Containment choose_containment(const RunOptions& options,
                                        const profiles::Profile& profile);
// Adds the profile's [process] settings.
void plan_process(const Setting& setting, sandbox::Launch& launch, Variables& variables);

}  // namespace stashbase::launcher
