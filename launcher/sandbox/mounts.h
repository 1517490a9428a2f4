#pragma once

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

// Shows `source` at `target`, which exists. A symlink as the last name of either is not followed.
// False if one of them has vanished.
bool bind(const std::filesystem::path& source, const std::filesystem::path& target, bool read_only);
bool is_mount_point(const std::filesystem::path& path);

// A file system that only the supervisor can reach, because the plan's /run comes to lie over it.
// It holds the host's own view of the files, and what masks are made of.
class Backstage {
 public:
  Backstage();

  // Where the absolute `path` is as the host sees it. Symlinks in it must have been resolved.
  std::filesystem::path host(const std::filesystem::path& path) const;
  std::filesystem::path closed_file() const { return root_.path() / "file"; }
  std::filesystem::path closed_folder() const { return root_.path() / "folder"; }
  std::filesystem::path runtime_folder() const { return root_.path() / "runtime"; }

  // Call once the plan stands. A nested namespace may mount any file system again that is visible
  // somewhere, so the host's /proc and /sys must not stay writable even here.
  void seal() const;

 private:
  Descriptor root_;
};

}  // namespace stashbase::sandbox
