#include "launcher/cli/command.h"

namespace stashbase::cli {

Command init_command() { return {.name = "agent init"}; }

}  // namespace stashbase::cli
