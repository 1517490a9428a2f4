#include "launcher/cli/command.h"

namespace stashbase::cli {

Command trust_command() { return {.name = "agent trust"}; }

}  // namespace stashbase::cli
