#pragma once

#include <filesystem>
#include <vector>

#include "launcher/sandbox/layout.h"
#include "launcher/sandbox/path_walk.h"

namespace stashbase::sandbox {

// A mount covers one name of a file, and the kernel keeps no list of the others.
struct HardLinks {
  std::vector<std::filesystem::path> other_names;
  std::filesystem::path incomplete;  // A file with a name that was not found, or empty.
};

// For a file, or for the first thousand entries of a folder. Looks beside it, in the project and in
// the home folder, and only if a link count says that there is something to find.
HardLinks find_hard_links(const Backstage& backstage, const Places& places, const Entry& entry);

}  // namespace stashbase::sandbox
