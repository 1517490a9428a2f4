#pragma once

#include "launcher/run/variables.h"

namespace stashbase::launcher {

// Adds to the user's git settings: no credential helpers, and a placeholder on the first request.
void add_git_settings(Variables& variables);

}  // namespace stashbase::launcher
