#include "launcher/cli/command.h"

namespace stashbase::cli {

Command doctor_command() { return {.name = "agent doctor"}; }

}  // namespace stashbase::cli
