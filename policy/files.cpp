#include "policy/files.h"

#include <stdexcept>

namespace stashbase::policy {

std::string_view name_of(FileRule::Effect effect) {
  switch (effect) {
    case FileRule::Effect::kReadOnly:
      return "read_only";
    case FileRule::Effect::kReadWrite:
      return "read_write";
    case FileRule::Effect::kDenyRead:
      return "deny_read";
    case FileRule::Effect::kDenyWrite:
      break;
  }
  return "deny_write";
}

FilePattern regex_pattern(std::string_view /*expression*/, std::string_view /*home*/) {
  throw std::invalid_argument("regular expressions are not supported yet. Write a glob.");
}

}  // namespace stashbase::policy
