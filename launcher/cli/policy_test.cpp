#include "launcher/cli/command.h"

namespace stashbase::cli {

Command policy_test_command() { return {.name = "agent policy test"}; }

}  // namespace stashbase::cli
