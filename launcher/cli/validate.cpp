#include "launcher/cli/command.h"

namespace stashbase::cli {

Command validate_command() { return {.name = "agent validate"}; }

}  // namespace stashbase::cli
