#include "launcher/cli/command.h"

namespace stashbase::cli {

Command presets_show_command() { return {.name = "agent presets show"}; }

}  // namespace stashbase::cli
