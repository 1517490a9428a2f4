#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <filesystem>
#include <vector>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// One step in building the agent's view of the files.
struct Mount {
  enum class Kind : std::uint8_t {
    kFolder,        // An ordinary folder.
    kSymlink,       // To `source`.
    kEmpty,         // A new file system in memory.
    kScratch,       // The same, with the mode of /tmp.
    kProcesses,     // The /proc of our PID namespace.
    kTerminals,     // A new set of pseudo-terminals.
    kBind,          // `source`, with the mounts below it.
    kReadOnlyBind,  // The same, read-only.
  };

  Kind kind;
  std::filesystem::path target;
  std::filesystem::path source;
};

// Later steps lie over earlier ones. A missing target is created, so it must lie in a file system
// that an earlier step made: nothing is ever created in the host's.
using MountPlan = std::vector<Mount>;
void apply(const MountPlan& plan);

// A file, folder or symlink to mount from or over, looked up once so that it cannot be swapped.
class MountSite {
 public:
  // Follows no symlink as the last name. For paths that the agent cannot change.
  static MountSite at(const std::filesystem::path& path);
  // Follows no symlink at all: one of the agent's could lead the supervisor backstage.
  static MountSite strictly_at(const std::filesystem::path& path);

  // False if there is no such file.
  explicit operator bool() const { return static_cast<bool>(file_); }
  const struct stat& status() const { return status_; }
  bool is_mount() const;
  bool is_read_only_mount() const;
  // Shows `source` here, with the mounts below it. Does nothing if either has been deleted.
  void cover_with(const MountSite& source, bool read_only) const;

 private:
  MountSite(const std::filesystem::path& path, std::uint64_t restrictions);

  std::filesystem::path path_;
  Descriptor file_;
  struct stat status_ {};
};

// A file system that only the supervisor can reach, because the plan's /run comes to lie over it.
// It holds the host's own view of the files, and what masks are made of.
class Backstage {
 public:
  Backstage();

  // Where the absolute `path` is as the host sees it. Symlinks in it must have been resolved.
  std::filesystem::path host(const std::filesystem::path& path) const;
  std::filesystem::path closed_file() const { return path_of(root_) / "file"; }
  std::filesystem::path closed_folder() const { return path_of(root_) / "folder"; }
  std::filesystem::path runtime_folder() const { return path_of(root_) / "runtime"; }

  // Call once the plan stands. A nested namespace may mount any file system again that is visible
  // somewhere, so the host's /proc and /sys must not stay writable even here.
  void seal() const;

 private:
  Descriptor root_;
};

}  // namespace stashbase::sandbox
