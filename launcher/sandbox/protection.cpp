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

// How many entries of a protected folder are checked for hard links.
constexpr std::size_t kExaminedIfShown = 200;
constexpr std::size_t kExaminedOtherwise = 50;

[[noreturn]] void throw_watch_limit(std::string_view setting) {
  throw std::runtime_error(fmt::format(
      "cannot watch the protected files: {}. Raise the limit that `sysctl fs.inotify.{}` shows",
      std::generic_category().message(errno), setting));
}

}  // namespace

void Protection::start(PathWalker& walker, const Places& places, const Launch& launch) {
  using enum Rule::Kind;
  for (const auto& [path, source] : view_.covers()) {
    rules_.push_back({source.empty() ? kReadOnly : kPrivate, path, source});
  }
  for (const fs::path& path : launch.reserved) rules_.push_back({kReserved, path});
  for (const fs::path& path : launch.read_only) rules_.push_back({kReadOnly, path});
  for (const fs::path& path : launch.hidden) rules_.push_back({kHidden, path});
  for (const RuntimeFile& file : launch.files) {
    for (const fs::path& path : file.shown_at) {
      rules_.push_back({kReplaced, path, backstage_.runtime_folder() / file.name});
    }
  }
  if (rules_.empty()) return;
  if (!launch.quarantine.empty()) quarantine_folder_ = walker.walk(launch.quarantine).path;
  add_hard_links(walker, places);

  changes_.reset(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  if (!changes_) throw_watch_limit("max_user_instances");
  delay_.reset(check(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC), "create a timer"));
  std::ranges::sort(rules_, {}, &Rule::kind);
  std::set<const Entry*> pinned;
  for (Rule& rule : rules_) {
    const Route& route = walker.walk(rule.path);
    rule.was_absent = route.end == nullptr && (rule.kind == kReserved || rule.kind == kReadOnly);
    for (const Entry* entry : route.passed) {
      if (rule.was_absent && S_ISLNK(entry->status.st_mode)) rule.symlinks.insert(entry->path);
    }
    enforce(rule, route, pinned);
  }
  // So that later masks also reach the mount namespaces of a nested sandbox.
  check(mount(nullptr, "/", nullptr, MS_REC | MS_SHARED, nullptr), "share the mounts");
  check(timerfd_settime(delay_.get(), 0, &kWatchDelay, nullptr), "start a timer");
}

void Protection::refresh() {
  if (!delay_ && !read_changes()) return;
  delay_.reset();
  PathWalker walker(backstage_, [this](const std::string& path) { watch(path); });
  std::set<const Entry*> pinned;
  for (Rule& rule : rules_) {
    const Route& route = walker.walk(rule.path);
    if (!rule.was_absent || !check_absent(rule, route)) enforce(rule, route, pinned);
  }
}

void Protection::finish() {
  std::optional<PathWalker> walker(std::in_place, backstage_);
  for (Rule& rule : rules_) {
    // What the walker remembers is out of date once a name has gone.
    if (rule.was_absent && check_absent(rule, walker->walk(rule.path))) walker.emplace(backstage_);
  }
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

void Protection::add_hard_links(PathWalker& walker, const Places& places) {
  HardLinks links(backstage_);
  std::set<std::size_t> essential;
  for (std::size_t index = 0; index < rules_.size(); ++index) {
    const Rule& rule = rules_[index];
    const Entry* entry = walker.walk(rule.path).end;
    if (entry == nullptr || rule.kind == Rule::Kind::kPrivate) continue;
    const Exposure exposure = view_.exposure(entry->path);
    const bool is_hidden = rule.kind == Rule::Kind::kHidden;
    const bool is_folder = S_ISDIR(entry->status.st_mode);
    const bool is_ours =
        entry->status.st_uid == geteuid() || (entry->status.st_mode & (S_IWGRP | S_IWOTH)) != 0;
    if (!is_hidden && (!is_ours || (is_folder && exposure != Exposure::kWritable))) continue;
    links.examine(*entry, index,
                  exposure == Exposure::kOwn ? kExaminedOtherwise : kExaminedIfShown);
    // Package managers fill read-only folders with links to their caches, and what the agent does
    // not see at all has its other names, such as backups, in places that it does not see either.
    if (is_hidden ? exposure != Exposure::kOwn : exposure == Exposure::kWritable && !is_folder) {
      essential.insert(index);
    }
  }

  for (const auto& [identity, file] : links.search(places)) {
    for (const std::size_t owner : file.owners) {
      const Rule rule = rules_[owner];
      for (const std::string& name : file.other_names) {
        rules_.push_back({rule.kind, name, rule.replacement});
      }
      if (file.is_complete()) continue;
      const std::string problem = fmt::format(
          "cannot protect {}: it has a hard link that was not found beside it, in the project or "
          "in the home folder. Remove that link (`find / -samefile FILE` lists them), or replace "
          "the file by a copy",
          policy::printable(*file.names.begin()));
      if (essential.contains(owner)) throw std::runtime_error(problem);
      if (rule.kind != Rule::Kind::kHidden || rules_[owner].reported) continue;
      rules_[owner].reported = true;
      report_({"file_link_not_found", {{"path", *file.names.begin()}}, problem});
    }
  }
}

void Protection::watch(const std::string& path) {
  const std::string_view folder = parent_of(path);
  if (view_.exposure(folder) == Exposure::kOwn) return;
  const int watch = inotify_add_watch(changes_.get(), backstage_.host(folder).c_str(),
                                      IN_CREATE | IN_MOVED_TO | IN_ONLYDIR);
  if (watch >= 0) {
    watched_names_.emplace(watch, path.substr(path.rfind('/') + 1));
  } else if (errno != EACCES && errno != ENOENT && errno != ENOTDIR) {
    throw_watch_limit("max_user_watches");
  }
}

// Reports a name that has appeared where the agent can write. Returns whether it is gone again.
bool Protection::check_absent(Rule& rule, const Route& route) {
  // A new symlink on the way could lead anywhere later on, and its target is not the agent's work.
  const auto link = std::ranges::find_if(route.passed, [&](const Entry* entry) {
    return S_ISLNK(entry->status.st_mode) && !rule.symlinks.contains(entry->path) &&
           view_.exposure(parent_of(entry->path)) == Exposure::kWritable;
  });
  const Entry* made = link != route.passed.end() ? *link : route.end;
  if (made == nullptr || view_.exposure(parent_of(made->path)) != Exposure::kWritable) return false;

  const bool is_reserved = rule.kind == Rule::Kind::kReserved;
  const auto moved = is_reserved ? quarantine_.take(made->path, quarantine_folder_) : std::nullopt;
  if (!moved && is_reserved && !backstage_.status_on_host(made->path)) return true;
  if (!std::exchange(rule.reported, true)) {
    const std::string shown = policy::printable(made->path);
    if (moved) {
      report_({"file_quarantined",
               {{"path", made->path}, {"moved_to", *moved}},
               fmt::format("{} appeared during the run, and could run outside the sandbox. It is "
                           "now {}: move it back if you trust it",
                           shown, policy::printable(moved->native()))});
    } else {
      report_({"file_appeared",
               {{"path", made->path}},
               shown + " is protected, and appeared during the run. Check it before you use it"});
    }
  }
  return moved.has_value();
}

void Protection::enforce(const Rule& rule, const Route& route,
                         std::set<const Entry*>& pinned) const {
  // Renaming a folder or symlink on the way would free the protected name. Folders above a name
  // that does not exist stay free: they are watched instead.
  for (const Entry* entry : route.passed) {
    if (route.end == nullptr && !S_ISLNK(entry->status.st_mode)) continue;
    if (!pinned.insert(entry).second) continue;
    if (view_.exposure(parent_of(entry->path)) == Exposure::kWritable) backstage_.pin(entry->path);
  }
  if (route.end != nullptr) cover(rule, *route.end);
}

void Protection::cover(const Rule& rule, const Entry& entry) const {
  const bool is_private = rule.kind == Rule::Kind::kPrivate;
  const Exposure exposure = view_.exposure(is_private ? parent_of(entry.path) : entry.path);
  const bool only_reads = rule.kind == Rule::Kind::kReadOnly || rule.kind == Rule::Kind::kReserved;
  const Exposure around = view_.exposure(parent_of(entry.path));
  if (exposure == Exposure::kOwn && around == Exposure::kOwn) return;
  if (only_reads && exposure == Exposure::kReadOnly && around != Exposure::kWritable) return;
  const MountSite shown = MountSite::strictly_at(entry.path);
  if (!shown) return;
  const bool is_folder = S_ISDIR(entry.status.st_mode);
  // Anything else is covered already, or is the agent's own. An overlay gives files new identities.
  const bool exposed = FileIdentity(shown.status()) == FileIdentity(entry.status) ||
                       (exposure == Exposure::kOverlay && shown.is_in_overlay());
  if (!exposed || S_ISDIR(shown.status().st_mode) != is_folder) return;

  if (only_reads) {
    if (!shown.is_read_only_mount()) shown.cover_with(shown, true);
  } else if (rule.kind == Rule::Kind::kHidden) {
    shown.cover_with(
        MountSite::at(is_folder ? backstage_.closed_folder() : backstage_.closed_file()), true);
  } else if (const MountSite source = MountSite::at(rule.replacement);
             S_ISDIR(source.status().st_mode) == is_folder) {
    shown.cover_with(source, !is_private);
  }
}

}  // namespace stashbase::sandbox
