#include "launcher/cli/command.h"

namespace stashbase::cli {

Command guard_run_command() { return {.name = "guard run"}; }

}  // namespace stashbase::cli
