#include "launcher/cli/command.h"

namespace stashbase::cli {

Command logs_list_command() { return {.name = "agent logs list"}; }

}  // namespace stashbase::cli
