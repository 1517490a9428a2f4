#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "profiles/folders.h"

namespace stashbase::launcher {

struct ToolSearch {
  const profiles::Folders& folders;
  std::vector<std::filesystem::path> known;  // version managers and the like; they need not exist
  std::vector<std::filesystem::path> programs;  // each with whatever it is installed with
  std::string_view path_variable;
  // Whether the agent would not see a path, or could change it.
  std::function<bool(const std::filesystem::path&)> needs_showing;
  // Whether an agent may have placed a link there, to have its target shown.
  std::function<bool(const std::filesystem::path&)> is_agents;
};

// The files and folders that the user's tools need in order to run, and as little else as can be.
std::vector<std::filesystem::path> find_toolchains(const ToolSearch& search);

}  // namespace stashbase::launcher
