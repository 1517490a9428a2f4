#include "launcher/cli/command.h"

namespace stashbase::cli {

Command worktrees_clean_command() { return {.name = "agent worktrees clean"}; }

}  // namespace stashbase::cli
