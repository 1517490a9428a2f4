#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// The scripts that stand before the guarded tools on a user's own PATH. A wrapper is known by its
// first lines; no other file is ever replaced or removed. Failures throw std::runtime_error.
namespace stashbase::launcher::guard {

struct Changes {
  std::vector<std::string> done;  // the wrappers written or removed
  std::vector<std::string> kept;  // files under a tool's name that are not wrappers
};

// Wraps each guarded tool on PATH, under each of its names.
Changes install_wrappers(const std::filesystem::path& folder);
Changes remove_wrappers(const std::filesystem::path& folder);

// The programs of this name on PATH, in order, less the wrappers.
std::vector<std::filesystem::path> real_programs(std::string_view name);

}  // namespace stashbase::launcher::guard
