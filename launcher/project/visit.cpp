#include "launcher/project/visit.h"

#include <fmt/format.h>
#include <sys/file.h>

#include "launcher/cli/terminal.h"
#include "launcher/project/disarm.h"
#include "launcher/project/survey.h"
#include "launcher/run/git_settings.h"
#include "launcher/run/secrets.h"
#include "launcher/run/trust_files.h"
#include "launcher/sandbox/files.h"
#include "profiles/digest.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;
using Area = sandbox::Area::Kind;

// Where the agent finds its private copies.
constexpr const char* kCopies = "/run/stashbase-private";

bool is_covered(const fs::path& path, const std::vector<fs::path>& folders) {
  return std::ranges::any_of(
      folders, [&](const fs::path& folder) { return sandbox::is_within(path, folder); });
}

void make_private_folders(const fs::path& folder) {
  if (sandbox::status_of(folder)) return;
  make_private_folders(folder.parent_path());
  mkdir(folder.c_str(), 0700);
}

// A run holds a lock on its folder, so one without it was left by a run that was killed.
void remove_abandoned(const fs::path& runs) {
  for (const fs::path& folder : trust::entries_in(runs)) {
    std::error_code gone;
    const bool old =
        last_write_time(folder, gone) + std::chrono::minutes(1) < fs::file_time_type::clock::now();
    if (old && flock(trust::open_to_read(folder).get(), LOCK_EX | LOCK_NB) == 0)
      remove_all(folder, gone);
  }
}

BoundPlaceholder placeholders_of(const profiles::Profile& profile,
                                 const std::vector<proxy::BoundSecret>& secrets) {
  return [&](std::string_view name, std::string_view value) -> std::string {
    std::string by_name;
    for (const proxy::BoundSecret& secret : secrets) {
      const profiles::Binding& binding = profile.secrets[secret.policy_index];
      if (holds_secret(value, secret)) return secret.placeholder;
      if (!name.empty() && (name == binding.env || name == binding.from))
        by_name = secret.placeholder;
    }
    return by_name;
  };
}

// Agents keep caches among their settings, so only the loss of what a user would miss is told.
std::string dropped_note(const PrivateCopy& copy, const std::vector<Key>& dropped) {
  std::set<std::string> names;
  for (Key key : dropped) {
    const auto servers = std::ranges::find(key, "mcpServers");
    if (copy.mixture.format == Format::kJson && servers == key.end()) continue;
    std::erase(key, "");
    if (names.size() < 5) names.insert(fmt::to_string(fmt::join(key, ".")).substr(0, 100));
  }
  return policy::printable(fmt::to_string(fmt::join(names, ", ")));
}

}  // namespace

struct Visit::State {
  profiles::Folders folders;
  Survey survey;
  fs::file_time_type started = fs::file_time_type::clock::now();
  fs::path folder;  // the run's own, in the hidden state folder
  proxy::Descriptor lock;
  std::vector<fs::path> writable;
  std::vector<PrivateCopy> copies;

  sandbox::Area private_folder() const { return {Area::kPrivate, kCopies, folder / "copies"}; }

  void create(const Measure& measure) const {
    const fs::path& path = measure.rule.path;
    if (!measure.create || sandbox::status_of(path)) return;
    if (measure.rule.kind != Rule::Kind::kPrivateCopy) return make_private_folders(path);
    // In a home folder that cannot be written, the agent does without.
    if (access(path.parent_path().c_str(), W_OK) == 0)
      trust::write_whole(path, measure.content, 0600, false);
  }

  // The file shows as a link to its copy. Programs follow that before they lock and rename, which
  // they could not do on a mount point.
  sandbox::Area hand_out(Measure& measure) {
    const fs::path& real = measure.rule.path;
    const std::string name = std::to_string(copies.size()) + real.extension().native();
    copies.push_back({real, folder / "copies" / name,
                      folders.state / "remembered" / profiles::sha256(real.native()),
                      std::move(measure.mixture), std::move(measure.content)});
    copies.back().hand_out();
    create_symlink(fs::path(kCopies) / name, folder / name);
    return {Area::kPrivate, real, folder / name};
  }

  void enforce(bool mounts, sandbox::Launch& launch) {
    const std::vector<fs::path> hidden = launch.hidden;
    std::vector<fs::path> fixed = launch.read_only;
    fixed.insert(fixed.end(), launch.reserved.begin(), launch.reserved.end());
    std::vector<sandbox::Area> areas{{Area::kReadWrite, folders.working}};
    if (mounts) areas.push_back({Area::kPrivate, kCopies, folder / "copies"});
    for (Measure& measure : survey.measures) {
      const fs::path& path = measure.rule.path;
      // What the profile hides is not shown in any form.
      if (is_covered(path, hidden)) continue;
      create(measure);
      using enum Rule::Kind;
      Rule::Kind kind = measure.rule.kind;
      if (kind == kPrivateCopy && (!mounts || is_covered(path, fixed))) {
        kind = measure.as_it_is ? kReserved : kMasked;
      }
      if (kind == kWritable) areas.push_back({Area::kReadWrite, path});
      if (kind == kVisible) areas.push_back({Area::kReadOnly, path});
      if (kind == kScratch) areas.push_back({Area::kEmpty, path});
      if (kind == kPrivateCopy) areas.push_back(hand_out(measure));
      if (kind == kReserved) launch.reserved.push_back(path);
      if (kind == kHidden) launch.hidden.push_back(path);
      if (kind == kMasked && !mounts) launch.hidden.push_back(path);
      if (kind == kMasked && mounts) {
        launch.files.push_back(
            {fmt::format("mask-{}", launch.files.size()), measure.content, {path}});
      }
    }
    // At the same path, the profile's own word wins.
    launch.areas.insert(launch.areas.begin(), areas.begin(), areas.end());
    writable = {folders.working};
    for (const Repository& repository : survey.repositories) {
      if (repository.top == survey.root) writable.push_back(repository.common);
    }
  }
};

Visit::Visit() = default;

Visit::~Visit() {
  std::error_code ignored;
  if (state_ && !state_->folder.empty()) remove_all(state_->folder, ignored);
}

std::vector<std::string> Visit::plan(const Setting& setting,
                                     const std::vector<proxy::BoundSecret>& secrets,
                                     sandbox::Launch& launch, Variables& variables) {
  const profiles::Folders& folders = setting.folders;
  state_ = std::make_unique<State>(
      State{folders, survey(folders, fs::path(launch.command.front()).filename().native(),
                            placeholders_of(setting.profile, secrets))});
  State& state = *state_;
  state.survey.tree.save(tree_file(folders, state.survey.root));
  std::erase_if(state.survey.measures, [&](const Measure& measure) {
    std::error_code absent;
    return measure.rule.kind == Rule::Kind::kMasked &&
           equivalent(measure.rule.path, setting.profile.secret_file, absent);
  });

  const std::string name = proxy::random_hex(6);
  remove_abandoned(folders.state / "copies");
  state.folder = folders.state / "copies" / name;
  make_private_folders(state.folder / "copies");
  state.lock = trust::open_to_read(state.folder);
  if (!state.lock) {
    throw std::runtime_error(fmt::format(
        "cannot write in {}. Make that folder writable, or set XDG_STATE_HOME to one that is.",
        policy::printable(folders.state.native())));
  }
  flock(state.lock.get(), LOCK_EX);
  launch.quarantine = folders.state / "quarantine" / name;

  const bool mounts = setting.containment == sandbox::Containment::kNamespaces;
  state.enforce(mounts, launch);
  const std::string users = give_git_settings(state.survey, setting, launch, variables);
  if (mounts) {
    sandbox::write_file(state.folder / "copies/gitconfig", users);
  } else {
    launch.files.push_back({"gitconfig", users});
  }
  variables["GIT_CONFIG_GLOBAL"] = (mounts ? kCopies : setting.runtime_folder) / "gitconfig";
  return state.survey.notes;
}

sandbox::Area Visit::private_folder() const { return state_->private_folder(); }

void Visit::finish() {
  if (!state_) return;
  for (const PrivateCopy& copy : state_->copies) {
    const std::string file = policy::printable(state_->folders.shortened(copy.real).native());
    try {
      const std::string names = dropped_note(copy, copy.merge_back());
      if (names.empty()) continue;
      cli::note(
          fmt::format("not kept in {}, since it would apply outside the sandbox: {}. If you want "
                      "it, set it yourself.",
                      file, names));
    } catch (const std::exception& error) {
      cli::warn(fmt::format("the run's changes to {} were not kept: {}.", file,
                            policy::printable(error.what())));
    }
  }
  for (const std::string& warning : disarm_new_repositories(state_->survey, state_->writable,
                                                            state_->started, state_->folders)) {
    cli::warn(warning);
  }
}

}  // namespace stashbase::launcher::project
