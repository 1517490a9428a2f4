#include "launcher/cli/command.h"

namespace stashbase::cli {

Command logs_summary_command() { return {.name = "agent logs summary"}; }

}  // namespace stashbase::cli
