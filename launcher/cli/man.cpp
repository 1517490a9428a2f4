#include "launcher/cli/command.h"

namespace stashbase::cli {

Command man_command() { return {.name = "man"}; }

}  // namespace stashbase::cli
