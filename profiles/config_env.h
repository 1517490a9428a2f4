#pragma once

#include <string>

#include "profiles/document.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// Why `variable` cannot join the profile's config_env, with the fix; or empty.
std::string config_problem(const ConfigVariable& variable, const Profile& profile);

// Fills in Profile::config_env. The secrets have been read.
void parse_config_env(const Table& table, Profile& profile);

}  // namespace stashbase::profiles
