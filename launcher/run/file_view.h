#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "launcher/run/launch.h"
#include "launcher/run/variables.h"

namespace stashbase::launcher {

// Origin::key of the defaults that need more than their effect says.
inline constexpr std::string_view kCacheKey = "home.caches";
inline constexpr std::string_view kReservedKey = "reserved";

// What the agent sees of the files, by the defaults, the profile and its layers.
struct FileView {
  std::vector<policy::FileRule> rules;  // literal, as policy::decide_file() takes them
  std::vector<std::string> warnings;
};

// Changes nothing. `program` is the agent's, if it is known.
FileView view_files(const profiles::Profile& profile, const profiles::Folders& folders,
                    const std::filesystem::path& program, std::string_view path_variable);

// Adds that view to a launch, and makes the project's caches.
void plan_files(const Setting& setting, sandbox::Launch& launch, Variables& variables);

}  // namespace stashbase::launcher
