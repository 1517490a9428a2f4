#include <fmt/core.h>

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "launcher/project/worktrees.h"

namespace stashbase::cli {
namespace {

int clean(const Arguments& arguments) {
  const bool force = arguments.has("--force");
  if (force && arguments.operands.empty()) {
    throw std::invalid_argument("--force discards work, so it needs the worktree's name.");
  }
  const launcher::project::Worktrees worktrees(profiles::Folders::from_environment());
  boost::json::array json;
  std::string text;
  bool kept = false;
  for (const auto& worktree : arguments.operands.empty()
                                  ? worktrees.list()
                                  : std::vector{worktrees.find(arguments.operands.front())}) {
    const bool remove = !worktree.running && (force || !worktree.has_work());
    if (remove) worktrees.remove(worktree);
    kept = kept || !remove;
    json.push_back({{"name", worktree.name}, {"removed", remove}});
    text += fmt::format("{} {}: {}.\n", remove ? "Removed" : "Kept",
                        policy::printable(worktree.name), worktree.state());
  }
  if (kept && !force) text += "To discard one: stashbase agent worktrees clean --force NAME\n";
  if (text.empty()) text = "No worktrees.\n";
  print(arguments.has("--json") ? boost::json::serialize(json) + '\n' : text);
  return kept && !arguments.operands.empty() ? 1 : 0;
}

}  // namespace

Command worktrees_clean_command() {
  return {
      .name = "agent worktrees clean",
      .summary = "Remove the worktrees and branches that have nothing to merge",
      .options = {{"--force", "", "Discard the named worktree with its unmerged work"}},
      .operand = {Operand::Kind::kOptional, "NAME", "One worktree; by default all"},
      .examples = {{"Tidy up", "stashbase agent worktrees clean"},
                   {"Throw a run's work away", "stashbase agent worktrees clean --force 3fa9c1"}},
      .run = clean,
  };
}

}  // namespace stashbase::cli
