#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// One step in building the agent's view of the files.
struct Mount {
  enum class Kind : std::uint8_t {
    kSymlink,       // To `source`.
    kEmpty,         // A new file system in memory.
    kScratch,       // The same, with the mode of /tmp.
    kProcesses,     // The /proc of our PID namespace.
    kTerminals,     // A new set of pseudo-terminals.
    kReadOnlyBind,  // `source`, with the mounts below it.
  };

  Kind kind;
  std::filesystem::path target;
  std::filesystem::path source;
};

// Later steps lie over earlier ones. A missing target is created, so it must lie in a file system
// that an earlier step made: nothing is ever created in the host's.
using MountPlan = std::vector<Mount>;
void apply(const MountPlan& plan);

// A copy of all mounts that is attached nowhere.
Descriptor copy_all_mounts();
bool is_folder(const Descriptor& file);
void make_all_read_only();
// Of the mount at `path` alone.
void make_writable(const std::filesystem::path& path);

// A file, folder or symlink to mount from or over, looked up once so that it cannot be swapped.
class MountSite {
 public:
  // Follows no symlink as the last name. For paths that the agent cannot change.
  static MountSite at(const std::filesystem::path& path);
  // Follows no symlink at all: one of the agent's could lead the supervisor backstage.
  static MountSite strictly_at(const std::filesystem::path& path);
  // Creates what is missing, so only in a folder of the agent's own. An earlier run may have left
  // anything there: no symlink is followed, and one in the place of a folder is removed.
  static MountSite make(const std::filesystem::path& path, bool folder);

  // False if there is no such file.
  explicit operator bool() const { return static_cast<bool>(file_); }
  const struct stat& status() const { return status_; }
  bool is_mount() const;
  bool is_read_only_mount() const;
  bool is_in_overlay() const;
  // Unless this folder has that name already.
  void add_symlink(const std::filesystem::path& name, const std::filesystem::path& target) const;
  // This file with the mounts below it, as a tree that is attached nowhere.
  Descriptor copy(bool read_only) const;
  void cover_with(const Descriptor& tree) const;
  // Shows `source` here, with the mounts below it. Does nothing if either has been deleted.
  void cover_with(const MountSite& source, bool read_only) const;

 private:
  MountSite(std::filesystem::path path, std::uint64_t restrictions, int folder, const char* name);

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
  std::optional<struct stat> status_on_host(const std::string& path) const;
  std::filesystem::path root() const { return path_of(root_); }
  std::filesystem::path closed_file() const { return path_of(root_) / "file"; }
  std::filesystem::path closed_folder() const { return path_of(root_) / "folder"; }
  std::filesystem::path runtime_folder() const { return path_of(root_) / "runtime"; }

  // Who owns the folders that are made for the agent, where root runs it as another user.
  void give_to(std::optional<uid_t> user, std::optional<gid_t> group);
  void hand_over(const std::filesystem::path& folder, mode_t mode) const;
  std::filesystem::path new_folder(mode_t mode);
  // Attaches a tree here, from where it can be shown again and again.
  std::filesystem::path keep(const Descriptor& tree);

  // The kernel refuses to rename or delete a name with a mount on it anywhere in the namespace.
  // Backstage, that mount puts no boundary in the agent's view, across which rename() and link()
  // would fail. These pin a name of the host's, and a folder of the agent's own.
  void pin(const std::filesystem::path& path) const;
  void pin_shown(const std::filesystem::path& folder);

  // Call once the areas are copied. A nested namespace may mount any file system again that is
  // visible somewhere, so the host's /proc and /sys must not stay writable even here.
  void seal() const;

 private:
  std::filesystem::path new_name() { return root() / std::to_string(++names_); }

  Descriptor root_;
  Descriptor host_;
  int names_ = 0;
  uid_t user_ = -1;
  gid_t group_ = -1;
};

}  // namespace stashbase::sandbox
