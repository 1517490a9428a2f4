#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <functional>
#include <optional>

#include "launcher/sandbox/mounts.h"

namespace stashbase::sandbox {

// A name on the host. No folder above it is a symlink.
struct Entry {
  std::filesystem::path path;
  struct stat status;
};

struct PathVisitor {
  // Before a name is looked up.
  std::function<void(const std::filesystem::path&)> looking_for = [](const auto&) {};
  // For each folder and symlink on the way.
  std::function<void(const Entry&)> passing = [](const Entry&) {};
};

// Resolves an absolute path one name at a time, as the host would. Nothing if it leads nowhere, or
// to something that the sandbox replaces anyway: a device, or a file of /proc.
std::optional<Entry> walk_path(const Backstage& backstage, const std::filesystem::path& path,
                               const PathVisitor& visitor = {});

}  // namespace stashbase::sandbox
