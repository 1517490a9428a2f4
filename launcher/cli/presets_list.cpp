#include "launcher/cli/command.h"

namespace stashbase::cli {

Command presets_list_command() { return {.name = "agent presets list"}; }

}  // namespace stashbase::cli
