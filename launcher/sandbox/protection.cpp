#include "launcher/sandbox/protection.h"

#include <fmt/core.h>
#include <sys/inotify.h>
#include <sys/mount.h>
#include <sys/timerfd.h>

#include <algorithm>
#include <stdexcept>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/hard_links.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

// The kernel takes up to 15 ms to dismantle watches, several times what a short run lasts. So they
// are set this long after the start, and every rule is then enforced again.
constexpr itimerspec kWatchDelay{.it_value = {.tv_nsec = 10'000'000}};

[[noreturn]] void throw_watch_limit(std::string_view setting) {
  throw std::runtime_error(fmt::format(
      "cannot watch the protected files: {}. Raise the limit that `sysctl fs.inotify.{}` shows",
      std::generic_category().message(errno), setting));
}

}  // namespace

Protection::Protection(const Backstage& backstage, const Places& places, const Launch& launch)
    : backstage_(backstage) {
  for (const fs::path& path : launch.read_only) {
    reveal(path);
    rules_.push_back({Rule::Kind::kReadOnly, path});
  }
  for (const fs::path& path : launch.hidden) rules_.push_back({Rule::Kind::kHidden, path});
  for (const Rule& rule : std::vector(rules_)) add_hard_links(places, rule);
  for (const RuntimeFile& file : launch.files) {
    for (const fs::path& path : file.shown_at) {
      rules_.push_back({Rule::Kind::kReplaced, path, backstage.runtime_folder() / file.name});
    }
  }
  if (rules_.empty()) return;

  changes_.reset(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  if (!changes_) throw_watch_limit("max_user_instances");
  delay_.reset(check(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC), "create a timer"));
  std::ranges::sort(rules_, {}, &Rule::kind);
  for (const Rule& rule : rules_) enforce(rule);
  // So that later masks also reach the mount namespaces of a nested sandbox.
  check(mount(nullptr, "/", nullptr, MS_REC | MS_SHARED, nullptr), "share the mounts");
  check(timerfd_settime(delay_.get(), 0, &kWatchDelay, nullptr), "start a timer");
}

void Protection::refresh() {
  if (!delay_ && !read_changes()) return;
  delay_.reset();
  for (const Rule& rule : rules_) enforce(rule);
}

// Returns whether a name on the way to a protected path has been given to another file.
bool Protection::read_changes() {
  bool stale = false;
  alignas(inotify_event) char buffer[16384];
  const ssize_t size = read(changes_.get(), buffer, sizeof buffer);
  for (ssize_t offset = 0; offset < size;) {
    const auto* event = reinterpret_cast<const inotify_event*>(buffer + offset);
    stale |= (event->mask & IN_Q_OVERFLOW) != 0 ||
             (event->len > 0 && watched_names_.contains({event->wd, event->name}));
    offset += static_cast<ssize_t>(sizeof *event + event->len);
  }
  return stale;
}

// Brings a read-only path into a private folder such as /tmp. Only before the agent starts, which
// could otherwise create a missing one as a symlink to anything there.
void Protection::reveal(const fs::path& path) const {
  MountPlan plan;
  const auto recreate = [&](const Entry& entry) {
    if (!is_private(entry.path) || status_of(entry.path)) return;
    if (S_ISDIR(entry.status.st_mode)) {
      plan.push_back({Mount::Kind::kFolder, entry.path});
    } else {
      plan.push_back(
          {Mount::Kind::kSymlink, entry.path, fs::read_symlink(backstage_.host(entry.path))});
    }
  };
  const auto entry = walk_path(backstage_, path, {.passing = recreate});
  if (!entry) return;
  const auto shown = status_of(entry->path);
  if (is_private(entry->path) && (!shown || FileIdentity(*shown) != FileIdentity(entry->status))) {
    plan.push_back({Mount::Kind::kReadOnlyBind, entry->path, backstage_.host(entry->path)});
  }
  sandbox::apply(plan);
}

void Protection::add_hard_links(const Places& places, const Rule& rule) {
  const auto entry = walk_path(backstage_, rule.path);
  if (!entry) return;
  const bool read_only = rule.kind == Rule::Kind::kReadOnly;
  const bool writable = entry->status.st_uid == geteuid() || access(entry->path.c_str(), W_OK) == 0;
  if (read_only && !writable) return;

  const HardLinks links = find_hard_links(backstage_, places, *entry);
  for (const fs::path& name : links.other_names) rules_.push_back({rule.kind, name});
  // Package managers fill read-only folders with links to their caches.
  if (links.incomplete.empty() || (read_only && S_ISDIR(entry->status.st_mode))) return;
  throw std::runtime_error(fmt::format(
      "cannot protect {}: it has a hard link that is not beside it, in the project or in the home "
      "folder. Remove that link (`find / -samefile FILE` lists them), or replace the file by a "
      "copy",
      policy::printable(links.incomplete.native())));
}

void Protection::enforce(const Rule& rule) {
  const PathVisitor visitor{.looking_for = [this](const fs::path& path) { watch(path); },
                            .passing = [this](const Entry& entry) { pin(entry); }};
  if (const auto entry = walk_path(backstage_, rule.path, visitor)) cover(rule, *entry);
}

void Protection::watch(const fs::path& path) {
  if (delay_) return;
  const int watch = inotify_add_watch(changes_.get(), backstage_.host(path.parent_path()).c_str(),
                                      IN_CREATE | IN_MOVED_TO | IN_ONLYDIR);
  if (watch >= 0) {
    watched_names_.emplace(watch, path.filename());
  } else if (errno != EACCES && errno != ENOENT && errno != ENOTDIR) {
    throw_watch_limit("max_user_watches");
  }
}

// Renaming a folder or symlink on the way would free the protected name. The kernel refuses that
// for a name with a mount on it anywhere in the namespace. Backstage, the mount puts no boundary in
// the agent's view, across which rename() and link() would fail.
void Protection::pin(const Entry& entry) const {
  const MountSite on_host = MountSite::at(backstage_.host(entry.path));
  if (on_host && !on_host.is_mount()) on_host.cover_with(on_host, true);

  // In a private folder, the way to the project is made of other folders than the host's.
  if (!is_private(entry.path)) return;
  const MountSite shown = MountSite::strictly_at(entry.path);
  if (shown && !shown.is_mount() && FileIdentity(shown.status()) != FileIdentity(entry.status)) {
    shown.cover_with(shown, false);
  }
}

void Protection::cover(const Rule& rule, const Entry& entry) const {
  const MountSite shown = MountSite::strictly_at(entry.path);
  if (!shown) return;
  const bool is_folder = S_ISDIR(entry.status.st_mode);
  // Anything else is covered already, or is the agent's own file in a private folder.
  const bool exposed = FileIdentity(shown.status()) == FileIdentity(entry.status);

  switch (rule.kind) {
    case Rule::Kind::kReadOnly:
      if (exposed && !shown.is_read_only_mount()) shown.cover_with(shown, true);
      break;
    case Rule::Kind::kReplaced:
      if (exposed && !is_folder) shown.cover_with(MountSite::at(rule.replacement), true);
      break;
    case Rule::Kind::kHidden: {
      const MountSite mask =
          MountSite::at(is_folder ? backstage_.closed_folder() : backstage_.closed_file());
      // A private folder of the same name may lead to paths that were revealed.
      const bool stands_in = is_folder && S_ISDIR(shown.status().st_mode) &&
                             is_private(entry.path) &&
                             FileIdentity(shown.status()) != FileIdentity(mask.status());
      if (exposed || stands_in) shown.cover_with(mask, true);
      break;
    }
  }
}

}  // namespace stashbase::sandbox
