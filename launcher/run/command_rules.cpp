#include "launcher/run/command_rules.h"

namespace stashbase::launcher {

void plan_commands(const Setting& /*setting*/, sandbox::Launch& /*launch*/,
                   Variables& /*variables*/) {}

}  // namespace stashbase::launcher
