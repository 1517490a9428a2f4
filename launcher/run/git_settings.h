#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "launcher/run/variables.h"
#include "profiles/profile.h"
#include "proxy/secrets/credentials.h"

namespace stashbase::launcher {

// A git configuration that turns credential helpers off, and sends a placeholder on the first
// request to wherever its secret may go. Git would otherwise start without one and be refused.
std::string git_settings(const profiles::Profile& profile,
                         const std::vector<proxy::BoundSecret>& secrets);

// Makes git read `file` after all of the user's own settings.
void include_git_settings(const std::filesystem::path& file, Variables& variables);

}  // namespace stashbase::launcher
