#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "policy/text.h"

namespace stashbase::sandbox {

// Passes on the result of a system call. If it failed, throws "cannot ACTION PATH: reason".
template <typename Result>
Result check(Result result, std::string_view action, const std::filesystem::path& path = {}) {
  if (result >= 0) return result;
  const int error = errno;
  std::string message = "cannot " + std::string(action);
  if (!path.empty()) message += " " + policy::printable(path.native());
  throw std::system_error(error, std::generic_category(), message);
}

}  // namespace stashbase::sandbox
