#pragma once

#include <string>

#include "launcher/project/survey.h"
#include "launcher/run/launch.h"
#include "launcher/run/variables.h"

namespace stashbase::launcher {

// Adds to the user's git settings: no credential helpers, and a placeholder on the first request.
void add_git_settings(Variables& variables);

// For git in the sandbox: HTTPS in place of SSH, and no signing. Returns the user's own settings
// without credentials, and adds the files that they include to the launch.
std::string give_git_settings(project::Survey& survey, const Setting& setting,
                              sandbox::Launch& launch, Variables& variables);

}  // namespace stashbase::launcher
