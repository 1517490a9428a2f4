#include "launcher/project/worktrees.h"

#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>

#include "launcher/cli/terminal.h"
#include "launcher/program.h"
#include "launcher/project/survey.h"
#include "launcher/run/trust_files.h"
#include "launcher/run/trust_git.h"
#include "launcher/sandbox/files.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> records_in(std::string_view output) {
  std::vector<std::string> records;
  while (!output.empty()) records.emplace_back(policy::take_until(output, '\0'));
  return records;
}

std::string counted(std::size_t count, std::string_view what) {
  return fmt::format("{} {}{}", count, what, count == 1 ? "" : "s");
}

Repository users_repository(const profiles::Folders& folders) {
  auto found = Repository::around(folders.working, folders.home);
  if (found && found->is_mutual()) return *found;
  throw std::runtime_error("worktrees need a git repository, and this folder lies in none.");
}

}  // namespace

std::string Worktree::state() const {
  std::vector<std::string> parts;
  if (running) parts.emplace_back("running");
  if (commits > 0) parts.push_back(counted(commits, "unmerged commit"));
  if (uncommitted > 0) parts.push_back(counted(uncommitted, "uncommitted file"));
  return parts.empty() ? "nothing to merge" : fmt::to_string(fmt::join(parts, ", "));
}

Worktrees::Worktrees(const profiles::Folders& folders)
    : folders_(folders), repository_(users_repository(folders)) {
  const fs::path program = trust::find_git(top());
  if (program.empty()) throw std::runtime_error("worktrees need git. Install it.");
  git_ = {"/usr/bin/env",        "-u",
          "GIT_INDEX_FILE",      "-u",
          "GIT_COMMON_DIR",      "GIT_NO_LAZY_FETCH=1",
          "GIT_ALLOW_PROTOCOL=", "GIT_OPTIONAL_LOCKS=0",
          "STASHBASE_NOTHING=",  program};
  for (const char* setting :
       {"core.hooksPath=/dev/null", "core.fsmonitor=", "submodule.recurse=false", "gc.auto=0",
        "diff.ignoreSubmodules=all", "maintenance.auto=false", "merge.autoStash=false"}) {
    git_.insert(git_.end(), {"-c", setting});
  }
  // The user's own filter or driver may be a script in the project, and .gitattributes picks it.
  std::vector<fs::path> files = users_git_files(folders.home);
  files.insert(files.end(), {"/etc/gitconfig", repository_.common / "config",
                             repository_.own / "config.worktree"});
  for (const GitFile& file : read_git_files(files, folders.home)) {
    for (const GitSetting& setting : file.settings) {
      const std::string key = fmt::to_string(fmt::join(setting.key, "."));
      if (setting.key[0] == "filter") git_.push_back("--config-env=" + key + "=STASHBASE_NOTHING");
      if (setting.is("merge.driver"))
        git_.insert(git_.end(), {"-c", key + "=git merge-file %A %O %B"});
    }
  }
}

std::string Worktrees::git(const Repository& in, const std::vector<std::string>& arguments) const {
  Program program{.command = git_, .show_errors = true, .time_limit = std::chrono::minutes(30)};
  program.command.insert(program.command.end(),
                         {"-C", in.top, "--git-dir", in.own, "--work-tree", in.top});
  program.command.insert(program.command.end(), arguments.begin(), arguments.end());
  ProgramResult result = run_program(program);
  if (result.failure.empty()) return std::move(result.output);
  throw std::runtime_error(fmt::format("git {} {}.", arguments.front(), result.failure));
}

Worktree Worktrees::examine(const std::string& name) const {
  Worktree found{.name = name, .path = folder() / name};
  const auto own = Repository::at(found.path / ".git");
  if (!own || own->common != repository_.common || !own->is_mutual()) {
    throw std::runtime_error(fmt::format(
        "{} is no worktree of this repository. If you moved the project, run `git worktree repair` "
        "on it; otherwise move it away.",
        policy::printable(found.path.native())));
  }
  found.running = flock(trust::open_to_read(found.path).get(), LOCK_SH | LOCK_NB) != 0;
  const std::string branch = "refs/heads/" + found.branch();
  const std::string head(policy::trimmed(git(*own, {"rev-parse", "--verify", "HEAD"})));
  found.detached =
      policy::trimmed(read_settings(own->own / "HEAD").value_or("")) != "ref: " + branch;
  found.commits = std::stoul(
      git(repository_, {"rev-list", "--count", "--ignore-missing", head, branch, "^HEAD", "--"}));
  found.uncommitted = records_in(git(*own, {"status", "--porcelain", "-z", "--no-renames",
                                            "--untracked-files=all", "--ignore-submodules=all"}))
                          .size();
  // Git is not let into a repository inside it, so that counts as work.
  for (const fs::path& entry : Tree().search(found.path).repositories) {
    if (entry.filename() == ".git" && entry.parent_path() != found.path) ++found.uncommitted;
  }
  return found;
}

std::vector<Worktree> Worktrees::list() const {
  std::vector<Worktree> found;
  for (const fs::path& path : trust::entries_in(folder())) {
    try {
      found.push_back(examine(path.filename()));
    } catch (const std::runtime_error& error) {
      cli::warn(error.what());
    }
  }
  return found;
}

Worktree Worktrees::find(const std::string& name) const {
  const std::vector<fs::path> paths = trust::entries_in(folder());
  for (const fs::path& path : paths) {
    const std::string own = path.filename();
    if (name.empty() ? paths.size() == 1 : name == own || name == "stashbase/" + own)
      return examine(own);
  }
  throw std::runtime_error(
      fmt::format("{} `stashbase agent worktrees list` shows them.",
                  name.empty() ? "name one worktree."
                               : "there is no worktree " + policy::printable(name) + '.'));
}

Worktree Worktrees::create() const {
  if (!trust::read_from_git(top(), {"rev-parse", "--verify", "HEAD"})) {
    throw std::runtime_error(
        "a worktree starts from a commit, and this branch has none. Commit first.");
  }
  if (weakly_canonical(folder()) != folder()) {
    throw std::runtime_error(".stashbase/worktrees passes a symlink. Make it a folder.");
  }
  create_directories(folder());
  trust::write_whole(folder() / ".gitignore", "*\n", 0666, false);
  Worktree made{.name = proxy::random_hex(3)};
  made.path = folder() / made.name;
  git(repository_,
      {"worktree", "add", "--quiet", "--no-track", "-b", made.branch(), made.path, "HEAD"});
  return made;
}

std::vector<std::string> Worktrees::protected_changes(const Worktree& worktree) const {
  profiles::Folders at_top = folders_;
  at_top.working = top();
  std::vector<fs::path> covered{top() / ".stashbase", top() / ".github/workflows"};
  for (const Rule& rule : rules_for(at_top)) {
    if (rule.kind >= Rule::Kind::kMasked) covered.push_back(rule.path);
  }
  auto files =
      records_in(git(repository_, {"diff", "--name-only", "-z", "--no-renames", "--no-ext-diff",
                                   "HEAD...refs/heads/" + worktree.branch(), "--"}));
  std::erase_if(files, [&](const std::string& file) {
    // A link in place of a folder above a protected path changes that path too.
    return std::ranges::none_of(covered, [&](const fs::path& path) {
      return sandbox::is_within(top() / file, path) || sandbox::is_within(path, top() / file);
    });
  });
  return files;
}

void Worktrees::merge(const Worktree& worktree) const {
  try {
    git(repository_, {"merge", "--quiet", "--no-edit", "--no-stat", "--no-overwrite-ignore", "-m",
                      "Merge " + worktree.branch(), "refs/heads/" + worktree.branch()});
  } catch (const std::runtime_error&) {
    throw std::runtime_error(fmt::format(
        "{} was not merged, and its worktree is kept. `git status` shows any conflicts: resolve "
        "and commit them, or run `git merge --abort`.",
        worktree.branch()));
  }
}

void Worktrees::remove(const Worktree& worktree) const {
  // With --force, git does not look into it.
  git(repository_, {"worktree", "remove", "--force", worktree.path});
  git(repository_, {"update-ref", "--no-deref", "-d", "refs/heads/" + worktree.branch()});
}

WorktreeRun::WorktreeRun(profiles::Folders& folders)
    : worktrees_(folders),
      worktree_(worktrees_.create()),
      lock_(trust::open_to_read(worktree_.path)) {
  flock(lock_.get(), LOCK_EX);
  folders.working =
      worktree_.path.native() + folders.working.native().substr(checkout().native().size());
  create_directories(folders.working);
  current_path(folders.working);
  setenv("PWD", folders.working.c_str(), 1);
}

WorktreeRun::~WorktreeRun() {
  try {
    if (std::uncaught_exceptions() > 0) {
      lock_.reset();
      if (!worktrees_.find(worktree_.name).has_work()) {
        worktrees_.remove(worktree_);
        return;
      }
    }
    cli::note(
        fmt::format("the work is in .stashbase/worktrees/{0}, on the branch {1}. To take it: "
                    "stashbase agent worktrees merge {0}",
                    worktree_.name, worktree_.branch()));
  } catch (const std::exception& error) {
    cli::warn(error.what());
  }
}

}  // namespace stashbase::launcher::project
