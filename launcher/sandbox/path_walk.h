#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "launcher/sandbox/mounts.h"

namespace stashbase::sandbox {

// A name on the host. No folder above it is a symlink.
struct Entry {
  std::string path;
  struct stat status;
};

// Where a path leads. It belongs to the walker, as do its entries.
struct Route {
  std::vector<const Entry*> passed;  // Each folder and symlink on the way.
  const Entry* end = nullptr;        // None if there is no such file.
  // Without symlinks, even if the file does not exist. Empty if none could, and in /proc.
  std::string path;
};

// Resolves absolute paths one name at a time, as the host would. It asks the kernel once for each
// name, so it shows one moment: make a new one to see changes.
class PathWalker {
 public:
  using Notice = std::function<void(const std::string& path)>;

  // `looking_for` is called before a name is first looked up.
  explicit PathWalker(const Backstage& backstage, Notice looking_for = {})
      : backstage_(backstage), looking_for_(std::move(looking_for)) {}

  const Route& walk(const std::filesystem::path& path);

 private:
  Route resolve(std::string pending);
  const Entry* find(const std::string& path);

  const Backstage& backstage_;
  Notice looking_for_;
  std::unordered_map<std::string, std::optional<Entry>> known_;
  std::unordered_map<std::string, Route> routes_;
};

// Of an absolute path without a trailing slash. The root is its own parent.
std::string_view parent_of(std::string_view path);

}  // namespace stashbase::sandbox
