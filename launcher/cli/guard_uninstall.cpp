#include "launcher/cli/command.h"

namespace stashbase::cli {

Command guard_uninstall_command() { return {.name = "guard uninstall"}; }

}  // namespace stashbase::cli
