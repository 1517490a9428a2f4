#pragma once

#include <filesystem>
#include <string>

#include "proxy/net/descriptor.h"

namespace stashbase::sandbox {

using proxy::Descriptor;

// Names the open file itself, whatever has become of the path that led to it.
inline std::filesystem::path path_of(const Descriptor& file) {
#ifdef __APPLE__
  return "/dev/fd/" + std::to_string(file.get());
#else
  return "/proc/self/fd/" + std::to_string(file.get());
#endif
}

}  // namespace stashbase::sandbox
