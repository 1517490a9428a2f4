#include "launcher/sandbox/view.h"

#include <fmt/core.h>

#include <stdexcept>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/overlay.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;
using Kind = Area::Kind;

// The element for `path` or the nearest folder above it.
auto find_above(const auto& paths, std::string_view path) {
  for (;; path = parent_of(path)) {
    const auto found = paths.find(path);
    if (found != paths.end() || path.size() <= 1) return found;
  }
}

Exposure exposure_of(Kind kind) {
  switch (kind) {
    case Kind::kReadOnly:
      return Exposure::kReadOnly;
    case Kind::kReadWrite:
      return Exposure::kWritable;
    case Kind::kCopyOnWrite:
      return Exposure::kOverlay;
    default:
      return Exposure::kOwn;
  }
}

[[noreturn]] void refuse(const Area& area, std::string_view reason) {
  throw std::runtime_error(fmt::format("cannot give the agent its own {}: {}",
                                       policy::printable(area.path.native()), reason));
}

}  // namespace

View::View(Backstage& backstage, PathWalker& walker, const Places& places, const Launch& launch)
    : backstage_(backstage) {
  backstage.give_to(launch.user, launch.group);
  plan(walker, places, launch);
  mount_zones();
  for (const Entry* entry : std::exchange(ways_, {})) make_way(*entry);
  for (const fs::path& folder : {places.temporary, places.user_runtime}) {
    const std::string path = folder.empty() ? "" : walker.walk(folder).path;
    if (path.empty() || exposure(path) != Exposure::kOwn || status_of(path)) continue;
    MountSite::make(path, true);
    backstage.hand_over(path, 0700);
  }
  pin_own_folders();
}

Exposure View::exposure(std::string_view path) const {
  return find_above(zones_, path)->second.exposure;
}

void View::plan(PathWalker& walker, const Places& places, const Launch& launch) {
  zones_["/"] = {.exposure = Exposure::kWritable, .stands = true};
  zones_["/sys"] = {.exposure = Exposure::kReadOnly, .stands = true};
  for (const char* folder : kOwnFolders)
    zones_[folder] = {.exposure = Exposure::kOwn, .stands = true};
  const auto collect = [&](const std::vector<fs::path>& paths, auto& found) {
    for (const fs::path& path : paths) {
      if (const Entry* entry = walker.walk(path).end) found.insert(entry->path);
    }
  };
  collect(launch.hidden, hidden_);
  collect(launch.read_only, read_only_);
  collect(launch.reserved, read_only_);
  for (const Area& area : launch.areas) add(walker, area);

  // What lies below /tmp and the like stays visible, unless an area says otherwise.
  const auto reveal = [&](const fs::path& path, Kind kind) {
    if (path.empty()) return;
    const Route& route = walker.walk(path);
    if (route.end == nullptr || !is_private(route.path)) return;
    if (find_above(zones_, route.path)->second.stands) add(walker, {kind, path});
  };
  reveal(places.home, exposure("/") == Exposure::kWritable ? Kind::kReadWrite : Kind::kReadOnly);
  // Work done in a private copy of the project would be lost without a word.
  reveal(places.project, Kind::kReadWrite);
  if (places.project == "/tmp" && zones_["/tmp"].stands) add(walker, {Kind::kReadWrite, "/tmp"});
  for (const fs::path& path : launch.read_only) reveal(path, Kind::kReadOnly);
  if (!places.home.empty()) {
    const Route& route = walker.walk(places.home);
    ways_.insert(route.passed.begin(), route.passed.end());
  }

  for (const RuntimeFile& file : launch.files) {
    for (const fs::path& path : file.shown_at) {
      const Route& route = walker.walk(path);
      if (route.path.empty() || exposure(route.path) != Exposure::kOwn) continue;
      if (route.end != nullptr && hidden_.contains(route.path)) continue;
      ways_.insert(route.passed.begin(), route.passed.end());
      // Read-only, and not the host's.
      zones_[route.path] = {Exposure::kOwn, Kind::kReadOnly, nullptr,
                            backstage_.runtime_folder() / file.name};
    }
  }
}

void View::add(PathWalker& walker, const Area& area) {
  const Route& route = walker.walk(area.path);
  if (route.path.empty()) return;
  const bool in_place = area.kind == Kind::kPrivate && area.source == area.path;
  Zone zone{.kind = in_place ? Kind::kReadWrite : area.kind, .on_host = route.end};
  const auto hidden = find_above(hidden_, route.path);
  const bool is_hidden = !in_place && hidden != hidden_.end();
  // A mask could hold nothing, so an empty folder does the hiding.
  if (in_place && hidden != hidden_.end() && *hidden != route.path) {
    add(walker, {Kind::kEmpty, *hidden});
  }
  if (zone.kind == Kind::kReadOnly || zone.kind == Kind::kReadWrite) {
    if (route.end == nullptr || is_hidden) return;
    if (find_above(read_only_, route.path) != read_only_.end()) zone.kind = Kind::kReadOnly;
    zone.source = backstage_.host(route.path);
  } else {
    if (route.path == "/") refuse(area, "it is the root folder. Set HOME to another");
    if (route.end != nullptr && hidden_.contains(route.path) && zone.kind != Kind::kEmpty &&
        !S_ISDIR(route.end->status.st_mode)) {
      return;
    }
    if (zone.kind != Kind::kEmpty && !area.source.empty()) zone.source = find_source(walker, area);
    if (is_hidden) zone.on_host = nullptr;
  }
  zone.exposure = exposure_of(zone.kind);
  zone.stands = route.path == "/";
  zones_[route.path] = std::move(zone);
  ways_.insert(route.passed.begin(), route.passed.end());
}

// A private source that is a symlink is shown as one.
fs::path View::find_source(PathWalker& walker, const Area& area) const {
  const Entry* folder = walker.walk(area.source.parent_path()).end;
  const fs::path source = folder ? backstage_.host(folder->path) / area.source.filename() : "";
  if (area.kind == Kind::kPrivate && !status_of(source)) {
    refuse(area, policy::printable(area.source.native()) + " does not exist");
  }
  return source;
}

void View::mount_zones() {
  // Each tree is copied while the host's is still writable.
  std::vector<std::pair<std::string, Descriptor>> trees;
  for (auto next = zones_.begin(); next != zones_.end();) {
    const auto current = next++;
    auto& [path, zone] = *current;
    if (zone.stands) continue;
    const Exposure around = exposure(parent_of(path));
    const bool shows_host =
        zone.exposure == Exposure::kReadOnly || zone.exposure == Exposure::kWritable;
    const bool is_needless = shows_host && around == zone.exposure && parent_of(path) != "/";
    const bool has_no_place = around != Exposure::kOwn && !backstage_.status_on_host(path);
    if (is_needless || has_no_place) {
      zones_.erase(current);
    } else {
      trees.emplace_back(path, make_tree(zone));
    }
  }
  if (exposure("/") == Exposure::kReadOnly) make_system_read_only(backstage_);
  backstage_.seal();

  for (const auto& [path, tree] : trees) {
    const Zone& zone = zones_.at(path);
    if (exposure(parent_of(path)) == Exposure::kOwn) {
      MountSite::make(path, is_folder(tree)).cover_with(tree);
    } else if (zone.kind == Kind::kReadOnly || zone.kind == Kind::kReadWrite) {
      MountSite::strictly_at(path).cover_with(tree);
      if (zone.kind == Kind::kReadOnly) covers_.push_back({path});
    } else {
      covers_.push_back({path, backstage_.keep(tree)});
      MountSite::strictly_at(path).cover_with(MountSite::at(covers_.back().source), false);
    }
  }
}

Descriptor View::make_tree(Zone& zone) {
  const mode_t mode = zone.on_host != nullptr ? zone.on_host->status.st_mode & 07777 : 0700;
  if (zone.kind == Kind::kEmpty) zone.source = backstage_.new_folder(mode | S_IRWXU);
  if (zone.kind == Kind::kCopyOnWrite) {
    const fs::path lower = zone.on_host != nullptr ? backstage_.host(zone.on_host->path) : "";
    Overlay overlay = make_overlay(backstage_, lower, zone.source);
    locks_.push_back(std::move(overlay.lock));
    if (!overlay.shows_host) zone.exposure = Exposure::kOwn;
    return std::move(overlay.tree);
  }
  return MountSite::at(zone.source).copy(zone.kind == Kind::kReadOnly);
}

// Repeats, in a folder of the agent's own, a folder or symlink by which the host reaches an area.
void View::make_way(const Entry& entry) const {
  if (exposure(entry.path) != Exposure::kOwn || entry.path.starts_with("/dev/fd")) return;
  if (S_ISDIR(entry.status.st_mode)) {
    MountSite::make(entry.path, true);
  } else {
    MountSite::make(parent_of(entry.path), true)
        .add_symlink(fs::path(entry.path).filename(),
                     fs::read_symlink(backstage_.host(entry.path)));
  }
}

// If the agent could move an area, a file that the host replaces in it would not be found and
// covered again.
void View::pin_own_folders() {
  std::set<std::string_view> folders;
  for (const auto& [path, zone] : zones_) {
    if (zone.exposure == Exposure::kOwn) continue;
    for (std::string_view above = parent_of(path); above != "/"; above = parent_of(above)) {
      if (exposure(above) == Exposure::kOwn && !zones_.contains(above)) folders.insert(above);
    }
  }
  for (const std::string_view folder : folders) backstage_.pin_shown(folder);
}

}  // namespace stashbase::sandbox
