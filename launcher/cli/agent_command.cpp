#include "launcher/cli/command.h"

namespace stashbase::cli {

Command agent_command_command() { return {.name = "agent command"}; }

}  // namespace stashbase::cli
