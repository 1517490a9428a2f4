#include "launcher/cli/command.h"

namespace stashbase::cli {

Command guard_check_command() { return {.name = "guard check"}; }

}  // namespace stashbase::cli
