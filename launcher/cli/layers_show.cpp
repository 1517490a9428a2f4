#include "launcher/cli/command.h"

namespace stashbase::cli {

Command layers_show_command() { return {.name = "agent layers show"}; }

}  // namespace stashbase::cli
