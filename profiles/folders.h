#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "policy/file_rule.h"

namespace stashbase::profiles {

// Where stashbase looks and writes. All are absolute, and none has to exist.
struct Folders {
  std::filesystem::path working;
  std::filesystem::path home;
  std::filesystem::path config;  // $XDG_CONFIG_HOME/stashbase
  std::filesystem::path state;   // $XDG_STATE_HOME/stashbase
  std::filesystem::path cache;   // $XDG_CACHE_HOME/stashbase

  // Throws std::runtime_error if the working folder is gone or the user has no home.
  static Folders from_environment();

  std::filesystem::path directory_profiles() const { return working / ".stashbase" / "agents"; }
  std::filesystem::path global_profiles() const { return config / "agents"; }
  std::filesystem::path layers() const { return config / "layers"; }
  std::filesystem::path audit() const { return state / "audit"; }
  std::filesystem::path runs() const { return state / "control"; }
  std::filesystem::path revisions() const { return state / "revisions"; }

  // A path as a user wrote it: "~" is home, and a relative path starts at the working folder.
  std::filesystem::path absolute(std::string_view path) const;
  // The shortest spelling that absolute() reads back, for messages.
  std::filesystem::path shortened(const std::filesystem::path& path) const;
  // The same for a pattern.
  std::string shortened(const policy::FilePattern& pattern) const;
};

}  // namespace stashbase::profiles
