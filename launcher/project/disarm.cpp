#include "launcher/project/disarm.h"

#include <fmt/core.h>

#include <algorithm>

#include "launcher/run/trust_files.h"
#include "launcher/sandbox/files.h"
#include "policy/text.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;

// By the time of its last change of any kind, which cannot be set back.
bool changed_since(const fs::path& file, fs::file_time_type time) {
  const auto status = sandbox::status_of(file);
  const auto since = std::chrono::system_clock::to_time_t(
      std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(time)));
  return status && status->st_ctim.tv_sec >= since - 1;
}

struct Disarming {
  const Survey& survey;
  const std::vector<fs::path>& writable;
  const profiles::Folders& folders;
  std::vector<std::string> warnings;

  std::string shown(const fs::path& path) const {
    return policy::printable(folders.shortened(path).native());
  }

  bool is_open(const fs::path& path) const {
    const auto holds = [&](const fs::path& folder) { return sandbox::is_within(path, folder); };
    return !survey.guarded.contains(path) && std::ranges::any_of(writable, holds);
  }

  bool set_aside(const fs::path& file) {
    fs::path name = file.native() + ".disabled";
    while (sandbox::status_of(name)) name += ".disabled";
    std::error_code failure;
    fs::rename(file, name, failure);
    warnings.push_back(
        failure ? fmt::format("{} appeared during the run, and git would act on it. Read it before "
                              "you run git there: it cannot be renamed ({}).",
                              shown(file), failure.message())
                : fmt::format("{} appeared during the run, and git would act on it outside the "
                              "sandbox. It is now {}: read it before you rename it back.",
                              shown(file), shown(name)));
    return !failure;
  }

  void check_hooks(const fs::path& folder) {
    if (!is_open(folder)) return;
    std::error_code failure;
    std::vector<fs::path> hooks(fs::directory_iterator(folder, failure), {});
    if (is_symlink(symlink_status(folder)) || failure == std::errc::permission_denied) {
      hooks = {folder};
    }
    for (const fs::path& hook : hooks) {
      if (!hook.has_extension()) set_aside(hook);
    }
  }

  void check_config(const fs::path& file) {
    const auto status = is_open(file) ? sandbox::status_of(file) : std::nullopt;
    if (!status) return;
    GitFile config = S_ISREG(status->st_mode) ? read_git_files({file}, folders.home).front()
                                              : GitFile{.whole = false};
    if (std::erase_if(config.settings, std::not_fn(is_harmless)) == 0 && config.whole) return;
    if (set_aside(file)) trust::write_whole(file, git_text(config.settings), 0666, false);
  }

  void check(const Repository& repository, fs::file_time_type started) {
    check_hooks(repository.common / "hooks");
    check_config(repository.common / "config");
    check_config(repository.own / "config.worktree");
    const fs::path todo = repository.own / "rebase-merge/git-rebase-todo";
    if (changed_since(todo, started)) {
      warnings.push_back(fmt::format(
          "a rebase is under way, and its steps can run commands. Read {} before you continue it.",
          shown(todo)));
    }
  }
};

}  // namespace

std::vector<std::string> disarm_new_repositories(Survey& survey,
                                                 const std::vector<fs::path>& writable,
                                                 fs::file_time_type started,
                                                 const profiles::Folders& folders) {
  Tree::Finds finds = survey.tree.search(survey.root);
  // Git enters a repository in node_modules only if an index names it.
  const auto has_new_index = [&](const fs::path& entry) {
    const auto repository = Repository::at(entry);
    return repository && changed_since(repository->own / "index", started);
  };
  if (std::ranges::any_of(finds.repositories, has_new_index))
    finds = survey.tree.search(survey.root, true);
  Disarming disarming{survey, writable, folders};
  std::set<fs::path> checked;
  for (const fs::path& entry : finds.repositories) {
    try {
      const auto repository = Repository::at(entry);
      for (const Repository& part :
           repository ? repository->with_parts(finds.unreadable) : std::vector<Repository>()) {
        if (checked.insert(part.own).second) disarming.check(part, started);
      }
    } catch (const std::exception& error) {
      disarming.warnings.push_back(fmt::format("check {} before you run git there: {}",
                                               disarming.shown(entry),
                                               policy::printable(error.what())));
    }
  }
  for (const fs::path& folder : finds.unreadable) {
    if (!changed_since(folder, started)) continue;
    disarming.warnings.push_back(
        fmt::format("{} was made unreadable, so a repository in it would go unchecked.",
                    disarming.shown(folder)));
  }
  return disarming.warnings;
}

}  // namespace stashbase::launcher::project
