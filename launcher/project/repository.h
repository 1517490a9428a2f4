#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

// A git repository, read without running git.
namespace stashbase::launcher::project {

struct Repository {
  std::filesystem::path top;     // of the work tree; empty for a bare one
  std::filesystem::path own;     // holds HEAD and the index
  std::filesystem::path common;  // holds the objects, hooks and config

  // `entry` is a .git of any kind, or a folder that holds HEAD.
  static std::optional<Repository> at(const std::filesystem::path& entry);
  // The one that `folder` lies in. One that spans the home folder counts only from its top.
  static std::optional<Repository> around(const std::filesystem::path& folder,
                                          const std::filesystem::path& home);

  // Whether git's folders lie in the work tree or name it in turn. A .git file alone proves
  // nothing: an agent may have written it, to be given another repository in the next run.
  bool is_mutual() const;
  // Itself, with the linked worktrees and submodules that its folder holds. Folders that cannot
  // be searched for them are added to `closed`.
  std::vector<Repository> with_parts(std::vector<std::filesystem::path>& closed) const;
  // Whether the index holds `content`, so that git would show it to the agent anyway. The name
  // alone does not count, since an agent can add any name. It does for a template.
  bool tracks(const std::filesystem::path& file, std::string_view content) const;
};

}  // namespace stashbase::launcher::project
