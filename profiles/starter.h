#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::profiles {

// What is known of a project. Any of it may come from an agent or a stranger.
struct Project {
  struct EnvFile {
    std::string name;
    std::vector<std::string> secrets;  // the names of the variables that look secret
    bool is_sample = false;            // such as .env.example, whose values are not real
  };
  std::function<bool(std::string_view)> has_file;
  std::function<bool(std::string_view)> has_program;
  std::vector<std::string> remotes;  // git's URLs, which may hold credentials
  std::vector<EnvFile> env_files;
};

// A profile that allows nothing. Each paragraph is a grant that suits `project`, and is valid once
// the "# " before its lines is taken away. Prose begins with "## ".
std::string starter_profile(const Project& project);

}  // namespace stashbase::profiles
