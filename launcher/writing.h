#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>

namespace stashbase::launcher {

// Returns false, with errno, if not all could be written.
inline bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
    if (size < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(size));
  }
  return true;
}

}  // namespace stashbase::launcher
