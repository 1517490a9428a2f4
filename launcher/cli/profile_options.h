#pragma once

#include <vector>

#include "launcher/cli/command.h"
#include "profiles/find.h"

namespace stashbase::cli {

Option profile_source_option();

// --profile, --profile-source and --policy-file, followed by a command's own options.
std::vector<Option> with_profile_choice(std::vector<Option> own);
// The same, and the options that choose layers.
std::vector<Option> with_profile_options(std::vector<Option> own);

bool has_profile_option(const Arguments& arguments);

// Throws std::invalid_argument if the options contradict each other.
profiles::Selection selected_profile(const Arguments& arguments);

}  // namespace stashbase::cli
