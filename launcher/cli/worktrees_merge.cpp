#include <fmt/format.h>

#include "launcher/cli/command.h"
#include "launcher/cli/confirm.h"
#include "launcher/cli/terminal.h"
#include "launcher/project/worktrees.h"

namespace stashbase::cli {
namespace {

void require_committed(const launcher::project::Worktree& worktree) {
  if (worktree.running)
    throw std::runtime_error("its run is still going. Merge once it has ended.");
  if (worktree.uncommitted == 0 && !worktree.detached) return;
  throw std::runtime_error(fmt::format(
      "not all of its work is on {} ({}). Put it there first:\n  cd {} && stashbase agent run -- "
      "sh -c {}",
      worktree.branch(), worktree.state(), policy::shell_quoted(worktree.path.native()),
      policy::shell_quoted(worktree.detached
                               ? "git switch " + worktree.branch() + " && git merge @{-1}"
                               : "git add -A && git commit")));
}

int merge(const Arguments& arguments) {
  const launcher::project::Worktrees worktrees(profiles::Folders::from_environment());
  const auto worktree =
      worktrees.find(arguments.operands.empty() ? "" : arguments.operands.front());
  require_committed(worktree);
  if (const auto files = worktrees.protected_changes(worktree);
      !files.empty() && !arguments.has("--yes")) {
    const std::string problem = fmt::format(
        "{0} changes what takes effect outside the sandbox: {1}. `git diff ...{0}` shows how.",
        worktree.branch(), policy::printable(fmt::to_string(fmt::join(files, ", "))));
    if (!can_confirm()) throw std::runtime_error(problem + " To merge it, add --yes.");
    if (!confirm(problem + " Merge it?")) return 1;
  }
  worktrees.merge(worktree);
  // The user's settings can make a merge stop short of a commit.
  const bool merged = !worktrees.find(worktree.name).has_work();
  if (merged) worktrees.remove(worktree);
  print(arguments.has("--json") ? fmt::format("{{\"merged\":{}}}\n", merged)
        : merged ? fmt::format("Merged {}, and removed its worktree.\n", worktree.branch())
                 : fmt::format("The merge of {} awaits your commit.\n", worktree.branch()));
  return 0;
}

}  // namespace

Command worktrees_merge_command() {
  return {
      .name = "agent worktrees merge",
      .summary = "Merge a run's branch into yours, and remove its worktree",
      .options = {{"--yes", "", "Also merge changes to hooks, profiles and agents' settings"}},
      .operand = {Operand::Kind::kOptional, "NAME", "The worktree; by default the only one"},
      .examples = {{"Take a run's work", "stashbase agent worktrees merge 3fa9c1"}},
      .run = merge,
  };
}

}  // namespace stashbase::cli
