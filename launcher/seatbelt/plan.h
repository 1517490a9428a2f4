#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/run/launch.h"
#include "launcher/run/variables.h"

// Gathers from this machine what the profile's compiler needs.
namespace stashbase::seatbelt {

// Completes a launch for Containment::kSeatbelt, with its environment and its profile. Returns
// notes that name what the agent does not get. Throws std::runtime_error with the fix.
std::vector<std::string> plan(const launcher::Setting& setting, sandbox::Launch& launch,
                              launcher::Variables variables);

// The user's NAME.sb, whatever its letter case, or an empty path.
std::filesystem::path custom_layer_file(std::string_view name, const profiles::Folders& folders);

// The profile that a Mac would enforce in this project. It loads no secret, and starts nothing.
std::string preview(launcher::RunOptions options);

}  // namespace stashbase::seatbelt
