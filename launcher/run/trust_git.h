#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "profiles/find.h"

namespace stashbase::launcher::trust {

// The system's git if it has one, and never one that lies in the project. Empty if there is none.
std::filesystem::path find_git(const std::filesystem::path& repository);

// The output of `git ARGUMENTS` in `folder`, or nothing if it fails. An agent may have written the
// repository, so give only commands that read objects or settings: those run no filter or hook.
std::optional<std::string> read_from_git(const std::filesystem::path& folder,
                                         const std::vector<std::string>& arguments);

// "staged", "unstaged" or "staged and unstaged" for a tracked profile with such changes, else
// empty.
std::string uncommitted_changes(const profiles::ProfileText& profile,
                                const profiles::Folders& folders);

}  // namespace stashbase::launcher::trust
