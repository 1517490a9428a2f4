#include "launcher/cli/command.h"

namespace stashbase::cli {

Command profiles_list_command() { return {.name = "agent profiles list"}; }

}  // namespace stashbase::cli
