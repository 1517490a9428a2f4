#include "launcher/cli/command.h"

namespace stashbase::cli {

Command profiles_schema_command() { return {.name = "agent profiles schema"}; }

}  // namespace stashbase::cli
