#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "launcher/sandbox/files.h"
#include "launcher/sandbox/layout.h"
#include "launcher/sandbox/path_walk.h"

namespace stashbase::sandbox {

// A mount covers one name of a file, and the kernel keeps no list of the others. This finds them
// for all protected paths at once, with an effort that has a fixed limit.
class HardLinks {
 public:
  // A file with several names.
  struct File {
    nlink_t count = 0;
    std::set<std::string> names;
    std::vector<std::string> other_names;  // Those that only the search found.
    std::set<std::size_t> owners;

    bool is_complete() const { return names.size() >= count; }
  };

  explicit HardLinks(const Backstage& backstage) : backstage_(backstage) {}

  // Notes a file, or the first `limit` entries below a folder, for the caller's `owner`.
  void examine(const Entry& entry, std::size_t owner, std::size_t limit);
  // Looks in the project, beside each file and in the home folder, if anything is missing.
  const std::map<FileIdentity, File>& search(const Places& places);

 private:
  const Backstage& backstage_;
  std::map<FileIdentity, File> files_;
};

}  // namespace stashbase::sandbox
