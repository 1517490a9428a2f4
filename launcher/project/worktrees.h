#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "launcher/project/repository.h"
#include "profiles/folders.h"
#include "proxy/net/descriptor.h"

// The worktrees of runs: .stashbase/worktrees/NAME, on the branch stashbase/NAME. Git runs here
// with no hook, filter, merge driver or monitor, and enters no submodule. Failures throw, with the
// fix.
namespace stashbase::launcher::project {

struct Worktree {
  std::string name;
  std::filesystem::path path;
  std::size_t commits = 0;      // that the user's branch lacks
  std::size_t uncommitted = 0;  // files
  bool detached = false;        // its HEAD has left its branch
  bool running = false;

  std::string branch() const { return "stashbase/" + name; }
  bool has_work() const { return commits + uncommitted > 0; }
  // Such as "2 unmerged commits, 1 uncommitted file".
  std::string state() const;
};

class Worktrees {
 public:
  // Those of the repository that the working folder lies in.
  explicit Worktrees(const profiles::Folders& folders);

  const std::filesystem::path& top() const { return repository_.top; }
  std::vector<Worktree> list() const;
  // With an empty name, the only one.
  Worktree find(const std::string& name) const;
  Worktree create() const;
  // The files that a merge would change, and that would then take effect outside the sandbox.
  std::vector<std::string> protected_changes(const Worktree& worktree) const;
  void merge(const Worktree& worktree) const;
  void remove(const Worktree& worktree) const;

 private:
  std::filesystem::path folder() const { return top() / ".stashbase/worktrees"; }
  Worktree examine(const std::string& name) const;
  std::string git(const Repository& in, const std::vector<std::string>& arguments) const;

  profiles::Folders folders_;
  Repository repository_;
  std::vector<std::string> git_;
};

// A run's stay in a new worktree. It moves the process and the working folder there.
class WorktreeRun {
 public:
  explicit WorktreeRun(profiles::Folders& folders);
  // Says where the work is.
  ~WorktreeRun();
  WorktreeRun(const WorktreeRun&) = delete;
  WorktreeRun& operator=(const WorktreeRun&) = delete;

  // The user's own checkout, which the agent is not to see.
  const std::filesystem::path& checkout() const { return worktrees_.top(); }

 private:
  Worktrees worktrees_;
  Worktree worktree_;
  proxy::Descriptor lock_;
};

}  // namespace stashbase::launcher::project
