#include "launcher/cli/command.h"

namespace stashbase::cli {

Command completions_command() { return {.name = "completions"}; }

}  // namespace stashbase::cli
