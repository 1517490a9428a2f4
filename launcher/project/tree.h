#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::launcher::project {

// Whether a file of this name holds a project's secrets: .env* or .npmrc.
bool holds_secrets(std::string_view name);

// Whether it is the user's own and closed to the user. An agent could close it in one run, so that
// nothing in it is found, and open it in the next.
bool is_closed(const std::filesystem::path& path);

// Finds those files and every repository below a folder. A folder is read again only once its
// change time has moved, which no program can prevent, so a large project costs one stat a folder.
class Tree {
 public:
  struct Finds {
    std::vector<std::filesystem::path> secret_files;
    std::vector<std::filesystem::path> repositories;  // each a .git, or a bare repository's folder
    std::vector<std::filesystem::path> unreadable;    // see is_closed()
  };

  // `thorough` enters node_modules and the like too. Throws if there are far too many folders.
  Finds search(const std::filesystem::path& root, bool thorough = false);

  // What was read of a large tree can be kept from run to run.
  void load(const std::filesystem::path& file);
  void save(const std::filesystem::path& file) const;

 private:
  struct Listing {
    std::int64_t changed = 0;  // 0: too recent to rely on
    std::string folders;       // each name ends in "/"
    std::string files;
  };
  const Listing* list(const std::string& folder, Finds& finds);

  std::map<std::string, Listing> listings_;
  std::size_t entries_read_ = 0;
};

}  // namespace stashbase::launcher::project
