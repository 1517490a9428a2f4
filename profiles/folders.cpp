#include "profiles/folders.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

namespace stashbase::profiles {
namespace {

namespace fs = std::filesystem;

fs::path normal(const fs::path& path) {
  const fs::path result = path.lexically_normal();
  return result.has_filename() ? result : result.parent_path();
}

// The XDG specification has relative values ignored.
fs::path folder_in(const char* variable, const fs::path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? normal(value) : otherwise;
}

}  // namespace

Folders Folders::from_environment() {
  Folders folders;
  std::error_code error;
  folders.working = fs::current_path(error);
  if (error) {
    throw std::runtime_error("cannot find the working folder: " + error.message() +
                             ". Change to a folder that exists.");
  }
  folders.home = folder_in("HOME", {});
  if (folders.home.empty()) {
    const passwd* user = getpwuid(getuid());
    if (user == nullptr || user->pw_dir[0] != '/') {
      throw std::runtime_error("cannot find your home folder. Set HOME to an absolute path.");
    }
    folders.home = normal(user->pw_dir);
  }
  folders.config = folder_in("XDG_CONFIG_HOME", folders.home / ".config") / "stashbase";
  folders.state = folder_in("XDG_STATE_HOME", folders.home / ".local" / "state") / "stashbase";
  folders.cache = folder_in("XDG_CACHE_HOME", folders.home / ".cache") / "stashbase";
  return folders;
}

fs::path Folders::absolute(std::string_view path) const {
  if (path == "~" || path.starts_with("~/"))
    return normal(home.native() + std::string(path.substr(1)));
  return normal(working / path);
}

fs::path Folders::shortened(const fs::path& path) const {
  const auto below = [&](const fs::path& folder) {
    const fs::path rest = path.lexically_relative(folder);
    return rest.empty() || *rest.begin() == ".." || *rest.begin() == "~" ? fs::path() : rest;
  };
  if (fs::path rest = below(working); !rest.empty()) return rest;
  if (path == home) return "~";
  if (const fs::path rest = below(home); !rest.empty()) return "~" / rest;
  return path;
}

std::string Folders::shortened(const policy::FilePattern& pattern) const {
  if (pattern.kind == policy::FilePattern::Kind::kRegex) return pattern.to_string();
  if (pattern.own_files_only && pattern.base == working && pattern.rest.starts_with("**/")) {
    return pattern.rest.substr(3);
  }
  policy::FilePattern written = pattern;
  written.base = shortened(fs::path(pattern.base));
  return written.to_string();
}

}  // namespace stashbase::profiles
