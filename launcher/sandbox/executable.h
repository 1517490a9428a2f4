#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/trapped_call.h"

namespace stashbase::sandbox {

// The file that a path means to the caller of a trapped call.
struct Executable {
  Descriptor file;    // O_PATH
  Descriptor folder;  // the one that holds it; none if it was reached by a descriptor
  struct stat status {};
  std::vector<std::string> names;  // of each symlink on the way to it, and then its own

  // Up to `size` bytes from its start; none if it cannot be read.
  std::string head(std::size_t size) const;
};

// Walks as the kernel will for the caller, whose root, mounts and /proc/self may not be ours.
// A relative path starts at its descriptor `start`, which may be AT_FDCWD. Nothing if there is no
// such file; any other failure throws std::system_error.
std::optional<Executable> find_executable(const TrappedCall& call, int start,
                                          std::string_view path);

}  // namespace stashbase::sandbox
