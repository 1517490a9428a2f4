#include "launcher/cli/command.h"

namespace stashbase::cli {

Command guard_list_command() { return {.name = "guard list"}; }

}  // namespace stashbase::cli
