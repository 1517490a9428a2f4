#include "launcher/cli/command.h"

namespace stashbase::cli {

Command guard_install_command() { return {.name = "guard install"}; }

}  // namespace stashbase::cli
