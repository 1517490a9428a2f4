#include "launcher/run/file_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "launcher/platform.h"
#include "launcher/run/file_search.h"
#include "launcher/run/toolchains.h"
#include "policy/files.h"
#include "profiles/layers.h"

namespace stashbase::launcher {
namespace {

namespace fs = std::filesystem;
using policy::FileRule;
using profiles::Folders;
using enum FileRule::Effect;

bool lies_in(const fs::path& path, const fs::path& folder) {
  return policy::lies_in(path.native(), folder.native());
}

bool lies_in_any(const fs::path& path, const std::vector<fs::path>& folders) {
  return std::ranges::any_of(folders, [&](const fs::path& one) { return lies_in(path, one); });
}

fs::path real(const fs::path& path) {
  std::error_code error;
  fs::path resolved = fs::weakly_canonical(path, error);
  return error ? path : resolved;
}

bool is_present(const fs::path& path) {
  std::error_code absent;
  return fs::exists(path, absent);
}

bool may_hold_credential(const fs::path& file) {
  constexpr std::size_t kMaxBytes = std::size_t{64} << 10;
  std::error_code error;
  if (!fs::is_regular_file(file, error)) return !fs::is_directory(file, error);
  const auto size = fs::file_size(file, error);
  if (size > kMaxBytes) return true;
  std::string text(size, '\0');
  std::ifstream(file).read(text.data(), static_cast<std::streamsize>(size));
  text = policy::lowered(text);
  for (std::size_t at = text.find("://"); at != std::string::npos; at = text.find("://", at + 1)) {
    const std::size_t end = text.find_first_of("@/ \n", at + 3);
    if (end != std::string::npos && text[end] == '@') return true;
  }
  // "/t/" is how a conda channel carries a token.
  return std::ranges::any_of(
      std::array{"token", "passw", "secret", "_auth", "api_key", "api-key", "apikey", "/t/"},
      [&](const char* word) { return text.find(word) != std::string::npos; });
}

class Builder {
 public:
  Builder(const profiles::Profile& profile, const Folders& folders)
      : profile_(profile),
        folders_(folders),
        home_(profiles::find_layer("base", folders).home),
        home_is_project_(lies_in(real(folders.home), folders.working)) {}

  FileView build(const fs::path& program, std::string_view path_variable) {
    FoundFiles found = expand_patterns(written_rules());
    if (found.cut_short) {
      view_.warnings.emplace_back(
          "in a project this large, the layers' patterns cover only the upper folders. A pattern "
          "in the profile's [filesystem] covers all.");
    }
    if (!home_is_project_) agents_own_.push_back(folders_.working);
    for (const FileRule& rule : found.rules) {
      if (rule.effect == kReadWrite) agents_own_.emplace_back(rule.pattern.base);
    }
    add_system();
    add_caches();
    add_tools(program, path_variable);
    add_own_files();
    // Of two rules for one path the later decides.
    for (const bool read_only : {false, true}) {
      for (const FileRule& rule : found.rules) {
        if ((rule.effect == kReadOnly) == read_only) add_written(rule);
      }
    }
    return std::move(view_);
  }

 private:
  void add(FileRule::Effect effect, const fs::path& path, std::string note,
           const char* layer = "layer base") {
    view_.rules.push_back({effect, {.base = path}, {.file = layer}, std::move(note)});
  }

  bool is_in_worktree() const {
    return !profile_.working.empty() && profile_.working != folders_.working;
  }

  std::string in_worktree(const std::string& path) const {
    return folders_.working.native() + path.substr(profile_.working.native().size());
  }

  // What a profile says of the project holds for a worktree of it.
  std::vector<FileRule> written_rules() const {
    std::vector<FileRule> rules;
    for (FileRule rule : profile_.files) {
      if (rule.pattern.kind != policy::FilePattern::Kind::kLiteral) {
        rule.note = folders_.shortened(rule.pattern);
      }
      rules.push_back(rule);
      if (!is_in_worktree()) continue;
      if (rule.pattern.kind == policy::FilePattern::Kind::kRegex) {
        for (FileRule& match : expand_patterns({&rule, 1}).rules) {
          if (!lies_in(match.pattern.base, profile_.working)) continue;
          match.pattern.base = in_worktree(match.pattern.base);
          rules.push_back(std::move(match));
        }
      } else if (lies_in(rule.pattern.base, profile_.working)) {
        rules.back().pattern.base = in_worktree(rule.pattern.base);
        if (rule.effect == kDenyRead && rule.pattern.rest.empty() &&
            !lies_in(folders_.working, rule.pattern.base)) {
          rules.push_back(rule);
        }
      }
    }
    return rules;
  }

  void add_system() {
    add(kReadOnly, "/", "the system");
    // The home of a service account may be a folder of the system.
    const auto hide = [&](const fs::path& folder, const char* note) {
      const fs::path resolved = real(folder);
      if (resolved == "/" || lies_in(resolved, "/usr/bin") || lies_in(resolved, "/usr/sbin") ||
          lies_in(resolved, folders_.working) || !is_present(folder)) {
        return;
      }
      unseen_.insert(unseen_.end(), {folder, resolved});
      add(kPrivate, folder, note);
    };
    for (const char* homes : {"/home", "/root", "/Users"}) {
      if (folders_.home != homes) hide(homes, "other home folders");
    }
    hide(folders_.home, "the home folder");
    for (const fs::path& folder : profiles::places_of("$TMPDIR", folders_)) {
      if (!lies_in(folder, "/tmp")) hide(folder, "the folder for temporary files");
    }
    if (is_in_worktree()) hide(profile_.working, "the checkout that the worktree was made from");
    add(kReadWrite, folders_.working, "the project");
  }

  void add_caches() {
    for (const std::string& place : home_.caches) {
      const bool seeded = std::ranges::any_of(home_.seeds, [&](const auto& seed) {
        return seed.place == place && is_present(folders_.working / seed.marker);
      });
      for (const fs::path& path : profiles::places_of(place, folders_)) {
        if (lies_in_any(path, agents_own_) || lies_in(folders_.working, path) ||
            lies_in(folders_.home, path) || path.parent_path() == "/" || lies_in(path, "/dev") ||
            std::ranges::count(caches_, path) > 0) {
          continue;
        }
        caches_.push_back(path);
        add(seeded && is_present(path) ? kCopyOnWrite : kPrivate, path, "a cache");
        view_.rules.back().origin.key = kCacheKey;
      }
    }
  }

  void add_tools(const fs::path& program, std::string_view path_variable) {
    ToolSearch search{
        .folders = folders_,
        .programs = {program, platform::own_program()},
        .path_variable = path_variable,
        .needs_showing =
            [&](const fs::path& path) {
              return lies_in_any(path, unseen_) || lies_in_any(path, caches_) ||
                     (home_is_project_ && lies_in(path, folders_.home));
            },
        .is_agents = [&](const fs::path& path) { return lies_in_any(path, agents_own_); }};
    for (const std::string& place : home_.toolchains) {
      std::ranges::move(profiles::places_of(place, folders_), std::back_inserter(search.known));
    }
    for (const fs::path& path : find_toolchains(search)) {
      if (path != folders_.working) add(kReadOnly, path, "a toolchain");
    }
    for (const std::string& place : home_.settings) {
      for (const fs::path& path : profiles::places_of(place, folders_)) {
        if (search.is_agents(path) || may_hold_credential(path)) continue;
        add(kReadOnly, path, "a harmless setting");
      }
    }
  }

  void add_own_files() {
    add(kDenyRead, folders_.state, "the audit log and the record of trust", "layer secrets");
    add(kDenyRead, folders_.cache, "other projects' caches");
    if (!profile_.secret_file.empty()) {
      add(kDenyRead, profile_.secret_file, "the profile's secret file", "layer secrets");
    }
    for (const fs::path& folder : {folders_.working / ".stashbase", folders_.config}) {
      add(kDenyWrite, folder, "profiles and layers, which decide what a later run may do");
      view_.rules.back().origin.key = kReservedKey;
    }
  }

  void add_written(FileRule rule) {
    const fs::path path = rule.pattern.base;
    if (rule.effect == kReadOnly || rule.effect == kReadWrite) {
      // An agent can leave a link where it can write, for a later run to follow.
      const auto leaves = [&](const fs::path& own) {
        return path != own && lies_in(path, own) && !lies_in(real(path), real(own));
      };
      if (std::ranges::any_of(agents_own_, leaves)) {
        view_.warnings.push_back(policy::printable(fmt::format(
            "{}: {} is a link that an agent can change, so it opens nothing. Name its target, {}.",
            rule.origin.to_string(), shown(path, folders_), shown(real(path), folders_))));
        if (rule.effect == kReadWrite) return;
        rule.effect = kDenyWrite;
      }
    }
    view_.rules.push_back(rule);
    // As a deny, it also holds against a rename of its folder, and if it appears later.
    const auto is_below = [&](const fs::path& own) { return own != path && lies_in(own, path); };
    if (rule.effect == kReadOnly && lies_in_any(path, agents_own_) &&
        std::ranges::none_of(agents_own_, is_below)) {
      rule.effect = kDenyWrite;
      view_.rules.push_back(std::move(rule));
    }
  }

  const profiles::Profile& profile_;
  const Folders& folders_;
  const profiles::Layer::Home home_;
  const bool home_is_project_;
  std::vector<fs::path> unseen_{"/tmp", "/run", "/dev/shm"};
  std::vector<fs::path> agents_own_;  // where the user means the agent to write
  std::vector<fs::path> caches_;
  FileView view_;
};

}  // namespace

FileView view_files(const profiles::Profile& profile, const Folders& folders,
                    const fs::path& program, std::string_view path_variable) {
  return Builder(profile, folders).build(program, path_variable);
}

}  // namespace stashbase::launcher
