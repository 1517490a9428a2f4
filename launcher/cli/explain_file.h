#pragma once

#include <string>

#include "launcher/cli/command.h"
#include "profiles/folders.h"

namespace stashbase::cli {

// The answer to `agent explain --file`, as text or JSON.
std::string explain_file(const Arguments& arguments, const profiles::Folders& folders);

}  // namespace stashbase::cli
