#pragma once

#include <sys/stat.h>

#include <compare>
#include <filesystem>
#include <optional>
#include <string_view>

namespace stashbase::sandbox {

// What all names of one file have in common.
struct FileIdentity {
  explicit FileIdentity(const struct stat& status) : device(status.st_dev), inode(status.st_ino) {}
  auto operator<=>(const FileIdentity&) const = default;

  dev_t device;
  ino_t inode;
};

// Of a symlink itself, not of its target. Nothing if the path is absent or out of reach.
std::optional<struct stat> status_of(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view content, mode_t mode = 0600);
// By spelling alone. A folder is within itself.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

// For a run without namespaces, once its processes have ended.
void remove_runtime_folder(const std::filesystem::path& folder);

}  // namespace stashbase::sandbox
