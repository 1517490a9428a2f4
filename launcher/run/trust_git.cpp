#include "launcher/run/trust_git.h"

#include <fmt/core.h>

#include <cstdlib>

#include "launcher/program.h"
#include "launcher/run/trust_files.h"
#include "launcher/run/trust_times.h"
#include "policy/text.h"
#include "profiles/digest.h"
#include "profiles/parse.h"

namespace stashbase::launcher::trust {
namespace {

namespace fs = std::filesystem;

// The top of the work tree that holds `folder`, or an empty path.
fs::path repository_of(fs::path folder) {
  std::error_code unreadable;
  while (!fs::exists(folder / ".git", unreadable)) {
    if (!folder.has_relative_path()) return {};
    folder = folder.parent_path();
  }
  return folder;
}

// Git takes a lock file in its folder to stage, commit or switch, which moves this time.
Time last_git_activity(const fs::path& repository) {
  proxy::Descriptor git = open_to_read(repository / ".git");
  constexpr std::string_view kLink = "gitdir: ";
  if (const auto link = read_regular(git, 4096); link && link->starts_with(kLink)) {
    git = open_to_read(repository / policy::trimmed(std::string_view(*link).substr(kLink.size())));
  }
  return git ? change_time(git) : 0;
}

// Git may convert line ends on checkout.
std::optional<std::string> without_returns(std::optional<std::string> text) {
  if (text) std::erase(*text, '\r');
  return text;
}

std::string ask_git(const fs::path& file, const std::string& text) {
  const auto blob = [&](std::string_view revision) {
    return without_returns(read_from_git(
        file.parent_path(),
        {"cat-file", "blob", fmt::format("{}:./{}", revision, file.filename().native())}));
  };
  const auto in_index = blob("");
  const bool staged = in_index != blob("HEAD");
  const bool unstaged = in_index && in_index != without_returns(text);
  return staged && unstaged ? "staged and unstaged"
         : staged           ? "staged"
         : unstaged         ? "unstaged"
                            : "";
}

}  // namespace

fs::path find_git(const fs::path& repository) {
  const char* path = std::getenv("PATH");
  const std::string folders = std::string("/usr/bin:") + (path != nullptr ? path : "");
  for (std::string_view rest = folders; !rest.empty();) {
    const fs::path folder = policy::take_until(rest, ':');
    std::error_code missing;
    fs::path git = fs::canonical(folder / "git", missing);
    if (folder.is_relative() || missing || access(git.c_str(), X_OK) != 0) continue;
    const auto inside = [&](const fs::path& file) {
      return file.native().starts_with(repository.native() + '/');
    };
    if (!inside(git) && !inside(folder / "git")) return git;
  }
  return {};
}

std::optional<std::string> read_from_git(const fs::path& folder,
                                         const std::vector<std::string>& arguments) {
  const fs::path repository = repository_of(folder);
  const fs::path git = repository.empty() ? fs::path() : find_git(repository);
  if (git.empty()) return std::nullopt;
  // A missing object would be fetched, by a command that the repository names. The user's own
  // settings are left out with HOME, since they can include a file of the project.
  Program program{
      .command = {"/usr/bin/env", "-i", "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=", git, "-c",
                  "core.fsmonitor=", "-c", "core.hooksPath=/dev/null", "-C", folder},
      .time_limit = std::chrono::seconds(2),
      .output_limit = 2 * profiles::kMaxProfileBytes};
  program.command.insert(program.command.end(), arguments.begin(), arguments.end());
  ProgramResult result = run_program(program);
  return result.failure.empty() ? std::optional(std::move(result.output)) : std::nullopt;
}

std::string uncommitted_changes(const profiles::ProfileText& profile,
                                const profiles::Folders& folders) {
  using profiles::Source;
  if (profile.source != Source::kDirectory && profile.source != Source::kFile) return "";
  std::error_code nameless;
  const fs::path file = fs::canonical(profile.file, nameless);
  const fs::path repository = nameless ? fs::path() : repository_of(file.parent_path());
  if (repository.empty()) return "";

  // Starting git twice takes as long as the rest of a launch, so its answer is kept.
  const std::string stamp =
      fmt::format("{} {}", profiles::sha256(profile.text), last_git_activity(repository));
  const fs::path stored = entry_path(folders, "git", file);
  if (const auto known = read_entry(stored); known && known->field("stamp") == stamp) {
    return known->field("changes");
  }
  std::string changes = ask_git(file, profile.text);
  write_entry(stored, {{{"stamp", stamp}, {"changes", changes}}});
  return changes;
}

}  // namespace stashbase::launcher::trust
