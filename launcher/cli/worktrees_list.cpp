#include "launcher/cli/command.h"

namespace stashbase::cli {

Command worktrees_list_command() { return {.name = "agent worktrees list"}; }

}  // namespace stashbase::cli
