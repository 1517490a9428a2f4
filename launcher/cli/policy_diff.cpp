#include "launcher/cli/command.h"

namespace stashbase::cli {

Command policy_diff_command() { return {.name = "agent policy diff"}; }

}  // namespace stashbase::cli
