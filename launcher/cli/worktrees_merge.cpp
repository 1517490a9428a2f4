#include "launcher/cli/command.h"

namespace stashbase::cli {

Command worktrees_merge_command() { return {.name = "agent worktrees merge"}; }

}  // namespace stashbase::cli
