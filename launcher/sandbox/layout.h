#pragma once

#include <filesystem>

#include "launcher/sandbox/mounts.h"

// What the agent's file system looks like before any path is protected.
namespace stashbase::sandbox {

inline constexpr const char* kRuntimeFolder = "/run/stashbase";

// Where the agent has file systems of its own, all writable.
inline constexpr const char* kOwnFolders[] = {"/tmp",     "/run",     "/dev",
                                              "/dev/pts", "/dev/shm", "/proc"};

// The user's folders. Each is empty if it is not set.
struct Places {
  // Reads the current folder and the environment, so it comes before the first mount.
  static Places find();

  std::filesystem::path project;
  std::filesystem::path home;
  std::filesystem::path real_home;  // With symlinks resolved.
  std::filesystem::path temporary;
  std::filesystem::path user_runtime;
};

// Whether `path` lies below a folder that the agent gets empty, such as /tmp.
bool is_private(const std::filesystem::path& path);

MountPlan plan_layout(const Backstage& backstage);
// Every mount but the sandbox's own.
void make_system_read_only(const Backstage& backstage);

}  // namespace stashbase::sandbox
