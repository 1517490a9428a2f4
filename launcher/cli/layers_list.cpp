#include "launcher/cli/command.h"

namespace stashbase::cli {

Command layers_list_command() { return {.name = "agent layers list"}; }

}  // namespace stashbase::cli
