#include "launcher/project/survey.h"

#include <fmt/core.h>

#include "launcher/run/trust_files.h"
#include "launcher/sandbox/files.h"
#include "policy/text.h"
#include "profiles/digest.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;
using Kind = Rule::Kind;

constexpr std::string_view kGitRuns = "git would act on it outside the sandbox";
constexpr std::string_view kGitNeeds = "git needs it";
constexpr std::string_view kSecrets = "it holds secrets";

class GitSurvey {
 public:
  GitSurvey(const profiles::Folders& folders, Survey& survey) : folders_(folders), survey_(survey) {
    survey_.users_git_files = read_git_files(users_git_files(folders.home), folders.home);
    for (const GitFile& file : survey_.users_git_files) {
      // The user's settings may be kept in the project, as with a repository of dotfiles.
      std::error_code missing;
      if (sandbox::is_within(weakly_canonical(file.path, missing), survey_.root)) cover(file);
      users_.insert(users_.end(), file.settings.begin(), file.settings.end());
    }
    for (const GitSetting& setting : users_) {
      const bool named = setting.is("core.excludesfile") || setting.is("core.attributesfile") ||
                         setting.is("commit.template") || setting.is("core.hookspath");
      const fs::path path = git_path(setting.value, "", folders.home);
      if (named && path.is_absolute() && !sandbox::is_within(folders.home, path)) {
        survey_.add(Kind::kVisible, path, kGitNeeds);
      }
    }
    for (const char* name : {"ignore", "attributes"}) {
      survey_.add(Kind::kVisible, folders.config.parent_path() / "git" / name, kGitNeeds);
    }
    survey_.git_settings = users_;
  }

  // Lets the agent commit where git's folders lie outside the project.
  void open(const Repository& repository) {
    if (!repository.is_mutual()) {
      survey_.notes.push_back(fmt::format(
          "git keeps this project in {}, which does not name it in turn. If the agent is to "
          "commit, list that folder in [filesystem] read_write.",
          policy::printable(repository.common.native())));
      return;
    }
    if (repository.top != folders_.working) survey_.add(Kind::kVisible, repository.top, kGitNeeds);
    if (!sandbox::is_within(repository.common, folders_.working)) {
      survey_.add(Kind::kWritable, repository.common, kGitNeeds);
    }
  }

  void guard(const Repository& repository) {
    const auto& [top, own, common] = repository;
    if (!top.empty() && own != top / ".git") reserve_link(top / ".git");
    survey_.repositories.push_back(repository);
    if (top.empty() && survey_.guarded.contains(own)) return;
    survey_.guarded.insert(own);
    reserve(own / "commondir");
    if (own != common) reserve(own / "gitdir");
    reserve(common / "commondir");
    reserve_hooks(common / "hooks");

    GitSettings settings;
    for (const GitFile& file :
         read_git_files({common / "config", own / "config.worktree"}, folders_.home)) {
      settings.insert(settings.end(), file.settings.begin(), file.settings.end());
      const bool copied = file.path == common / "config" && file.whole && !file.settings.empty();
      if (!copied) {
        cover(file);
      } else if (survey_.guarded.insert(file.path).second) {
        Measure& measure = survey_.add(Kind::kPrivateCopy, file.path, kGitRuns);
        const GitSettings shown = without_credentials(file.settings);
        measure.content = git_text(shown);
        measure.as_it_is = shown == file.settings;
        measure.mixture = {Format::kGit, is_tracking};
      }
    }
    survey_.git_settings.insert(survey_.git_settings.end(), settings.begin(), settings.end());
    settings.insert(settings.end(), users_.begin(), users_.end());
    for (const GitSetting& setting : settings) {
      const fs::path path = git_path(setting.value, top.empty() ? own : top, folders_.home);
      if (setting.is("core.fsmonitor") && setting.value.find('/') != std::string::npos)
        reserve(path);
      if (!setting.is("core.hookspath") || setting.value.empty() || path == "/dev/null") continue;
      // Husky's hooks, in .husky/_, run the scripts beside that folder.
      reserve_hooks(path.filename() == "_" ? path.parent_path() : path);
    }
  }

 private:
  void reserve(const fs::path& path) {
    if (survey_.guarded.insert(path).second) survey_.add(Kind::kReserved, path, kGitRuns);
  }

  // To reserve a symlink would make the whole of its target read-only.
  void reserve_link(const fs::path& link) {
    std::error_code missing;
    if (!is_directory(link, missing)) reserve(link);
  }

  // A hook is often a link to a script in the project.
  void reserve_hooks(const fs::path& folder) {
    if (survey_.guarded.contains(folder)) return;
    reserve(folder);
    std::error_code missing;
    for (const fs::directory_entry& hook : fs::directory_iterator(folder, missing)) {
      if (hook.is_symlink(missing)) reserve(folder / read_symlink(hook, missing));
    }
  }

  void cover(const GitFile& file) {
    const GitSettings shown = without_credentials(file.settings);
    if (shown == file.settings && file.whole) {
      reserve(file.path);
    } else if (survey_.guarded.insert(file.path).second) {
      survey_.add(Kind::kMasked, file.path, kSecrets).content = git_text(shown);
    }
  }

  const profiles::Folders& folders_;
  Survey& survey_;
  GitSettings users_;
};

const Repository* repository_of(const fs::path& file, const std::vector<Repository>& repositories) {
  const Repository* nearest = nullptr;
  for (const Repository& repository : repositories) {
    if (repository.top.empty() || !sandbox::is_within(file, repository.top)) continue;
    if (nearest == nullptr || sandbox::is_within(repository.top, nearest->top))
      nearest = &repository;
  }
  return nearest;
}

void mask(const fs::path& name, const BoundPlaceholder& bound, Survey& survey) {
  std::error_code missing;
  const fs::path file = canonical(name, missing);
  const auto text = missing ? std::nullopt : read_settings(file);
  if (!text) return;
  std::string masked = masked_assignments(*text, bound);
  if (masked == text) return;
  const Repository* repository = repository_of(file, survey.repositories);
  if (repository != nullptr && repository->tracks(file, *text)) return;
  // An agent could point such a link at any file, to be shown what passes for harmless in it.
  if (!sandbox::is_within(file, survey.root) || !holds_secrets(file.filename().native())) {
    survey.add(Kind::kHidden, file, kSecrets);
  } else if (file == name) {
    survey.add(Kind::kMasked, file, kSecrets).content = std::move(masked);
  }
}

}  // namespace

fs::path tree_file(const profiles::Folders& folders, const fs::path& root) {
  return folders.state / "trees" / profiles::sha256(root.native());
}

Survey survey(const profiles::Folders& folders, std::string_view program,
              const BoundPlaceholder& bound) {
  const auto around = Repository::around(folders.working, folders.home);
  Survey found{.root = around ? around->top : folders.working};
  found.tree.load(tree_file(folders, found.root));
  Tree::Finds finds = found.tree.search(found.root);

  GitSurvey git(folders, found);
  if (around) git.open(*around);
  for (const fs::path& entry : finds.repositories) {
    const auto repository = Repository::at(entry);
    if (!repository) continue;
    // Nothing of a repository elsewhere is copied on the word of a .git file alone.
    if (!sandbox::is_within(repository->common, found.root) && !repository->is_mutual()) {
      found.add(Kind::kReserved, repository->common / "config", kGitRuns);
      found.add(Kind::kReserved, repository->common / "hooks", kGitRuns);
      continue;
    }
    if (const auto main = Repository::at(repository->common)) git.guard(*main);
    for (const Repository& part : repository->with_parts(finds.unreadable)) git.guard(part);
  }
  for (const fs::path& file : finds.secret_files) mask(file, bound, found);
  for (const fs::path& path : finds.unreadable)
    found.add(Kind::kHidden, path, "it cannot be searched for secrets");
  survey_agents(folders, program, bound, found);
  return found;
}

std::vector<Rule> rules_for(const profiles::Folders& folders) {
  std::vector<Rule> rules;
  for (Measure& measure : survey(folders, "", [](auto, auto) { return ""; }).measures) {
    rules.push_back(std::move(measure.rule));
  }
  return rules;
}

}  // namespace stashbase::launcher::project
