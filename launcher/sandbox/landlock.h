#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <set>
#include <utility>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// The versions of Landlock from which it covers truncation, and signals and abstract sockets.
inline constexpr int kLandlockWithFiles = 3;
inline constexpr int kLandlockWithScopes = 6;

// 0 if the kernel has none, or a container filters it out.
int landlock_version();

// Keeps the calling thread from signalling or tracing processes outside, and from their abstract
// sockets, if the kernel can. It handles no file right, since any would forbid a nested sandbox's
// mounts.
void enter_landlock_scopes();

// The same scopes, no TCP connection but the broker's, and no file but those allowed.
class Ruleset {
 public:
  enum class Rights : std::uint8_t { kSockets, kRead, kAll };

  Ruleset();
  // For a file, or a folder and all below it. Does nothing if it is absent or a symlink.
  void allow(const std::filesystem::path& path, Rights rights) const;
  void allow_open(int file, Rights rights) const;
  // Whether a rule on the very file or folder that is now at `path` allows reading.
  bool lets_read(const std::filesystem::path& path) const;
  // On the calling thread, for good.
  void enter() const;

 private:
  int version_ = landlock_version();
  Descriptor rules_;
  // A rule holds on to its inode, so no other file gets that number.
  mutable std::set<std::pair<dev_t, ino_t>> readable_;
};

}  // namespace stashbase::sandbox
