#include <fmt/core.h>

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "launcher/project/worktrees.h"

namespace stashbase::cli {
namespace {

int list(const Arguments& arguments) {
  boost::json::array json;
  std::string text;
  for (const auto& worktree :
       launcher::project::Worktrees(profiles::Folders::from_environment()).list()) {
    json.push_back({{"name", worktree.name},
                    {"branch", worktree.branch()},
                    {"path", worktree.path.native()},
                    {"unmerged_commits", worktree.commits},
                    {"uncommitted_files", worktree.uncommitted},
                    {"running", worktree.running}});
    text += fmt::format("{}  {}\n", styled(Style::kStrong, policy::printable(worktree.name)),
                        worktree.state());
  }
  if (text.empty()) text = "No worktrees. `stashbase agent run --worktree` makes one.\n";
  print(arguments.has("--json") ? boost::json::serialize(json) + '\n' : text);
  return 0;
}

}  // namespace

Command worktrees_list_command() {
  return {
      .name = "agent worktrees list",
      .summary = "List the runs' worktrees, with what each has yet to merge",
      .examples = {{"See what is waiting", "stashbase agent worktrees list"}},
      .run = list,
  };
}

}  // namespace stashbase::cli
