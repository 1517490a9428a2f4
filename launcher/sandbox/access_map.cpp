#include "launcher/sandbox/access_map.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "launcher/sandbox/files.h"
#include "policy/text.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxSymlinks = 40;
constexpr int kMaxExamined = 1'000;
constexpr const char* kDevices[] = {"/dev/null",    "/dev/zero", "/dev/full", "/dev/random",
                                    "/dev/urandom", "/dev/tty",  "/dev/ptmx", "/dev/pts/ptmx"};

// Where `path` leads, whether or not that exists. Adds the symlinks on the way to `links`.
fs::path resolve(const fs::path& path, std::vector<fs::path>& links) {
  fs::path real = "/";
  for (const fs::path& name : path.relative_path()) {
    if (name.empty() || name == ".") continue;
    real = name == ".." ? real.parent_path() : real / name;
    std::error_code error;
    const fs::path target = fs::read_symlink(real, error);
    if (error || links.size() >= kMaxSymlinks) continue;
    links.push_back(real);
    real = resolve(real.parent_path() / target, links);
  }
  return real;
}

fs::path resolve(const fs::path& path) {
  std::vector<fs::path> links;
  return resolve(path, links);
}

void refuse_hard_links(const fs::path& top) {
  const auto examine = [](const fs::path& path) {
    const auto status = status_of(path);
    if (!status || !S_ISREG(status->st_mode) || status->st_nlink < 2) return;
    throw std::runtime_error(fmt::format(
        "the Landlock back end cannot protect {}: it has a hard link. Replace it with a copy of "
        "itself, or use `--backend native`",
        policy::printable(path.native())));
  };
  examine(top);
  std::error_code error;
  fs::recursive_directory_iterator entry(top, fs::directory_options::skip_permission_denied, error);
  for (int count = 0; count < kMaxExamined && entry != end(entry); ++count) {
    examine(entry->path());
    entry.increment(error);
  }
}

bool have_same_content(const fs::path& one, const fs::path& other) {
  if (!fs::is_regular_file(one) || !fs::is_regular_file(other)) return false;
  std::ifstream first(one);
  std::ifstream second(other);
  using Bytes = std::istreambuf_iterator<char>;
  return std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

bool is_stand_in(const Area& area) {
  return area.kind == Area::Kind::kPrivate || area.kind == Area::Kind::kCopyOnWrite;
}

bool holds_own_files(const Launch& launch, const fs::path& folder) {
  return is_within(launch.quarantine, folder) ||
         std::ranges::any_of(launch.areas,
                             [&](const Area& area) { return is_within(area.source, folder); });
}

}  // namespace

AccessMap::AccessMap(const Launch& launch, const fs::path& runtime_folder) {
  for (const char* shared : {"/tmp", "/run", "/dev"}) add(resolve(shared)).area = Permission::kNone;
  add("/sys").area = Permission::kRead;
  add_own("/proc", Permission::kRead);
  for (const char* device : kDevices) add_own(device, Permission::kWrite);
  add_own(runtime_folder, Permission::kRead);
  for (const char* name : {kOwnTemporary, kOwnHome, kOwnSharedMemory}) {
    add_own(runtime_folder / name, Permission::kWrite);
  }

  for (const Area& area : launch.areas) add_area(area);
  for (const fs::path& path : launch.hidden) {
    // Even in a closed folder, its other name may be in the open. Caches are full of links.
    if (at(resolve(path)) == Permission::kNone && !holds_own_files(launch, path)) {
      refuse_hard_links(resolve(path));
    }
    protect(path, Permission::kNone, !holds_own_files(launch, path));
  }
  for (const fs::path& path : launch.read_only) protect(path, Permission::kRead);
  for (const fs::path& path : launch.reserved) protect(path, Permission::kRead);
  for (const Area& area : launch.areas) {
    if (is_stand_in(area)) add_stand_in(area);
  }
  for (const RuntimeFile& file : launch.files) {
    for (const fs::path& path : file.shown_at) replace(path, runtime_folder / file.name);
  }
  find_mixed("/", root_, {});
}

AccessMap::Node& AccessMap::add(const fs::path& path) {
  Node* node = &root_;
  for (const fs::path& name : path.relative_path()) node = &node->children[name];
  return *node;
}

void AccessMap::add_own(const fs::path& path, Permission access) {
  Node& node = add(resolve(path));
  node.area = access;
  node.is_own = true;
}

void AccessMap::add_area(const Area& area) {
  const fs::path path = resolve(area.path);
  // The broker would open its own files there.
  if (is_stand_in(area) || is_within(path, "/proc")) return;
  if (area.kind == Area::Kind::kEmpty) {
    add(path).area = Permission::kNone;
  } else if (status_of(path)) {
    add(path).area = area.kind == Area::Kind::kReadWrite ? Permission::kWrite : Permission::kRead;
  }
}

// The agent's own home links to the source. Elsewhere, nothing can take the place of a folder.
void AccessMap::add_stand_in(const Area& area) {
  if (!area.source.empty()) add_own(area.source, Permission::kWrite);
  if (area.kind == Area::Kind::kCopyOnWrite || have_same_content(area.path, area.source)) {
    protect(area.path, Permission::kRead);
  } else if (fs::is_regular_file(area.source)) {
    replace(area.path, area.source);
  } else {
    protect(area.path, Permission::kNone, false);
  }
}

void AccessMap::protect(const fs::path& path, Permission limit, bool checks_links) {
  std::vector<fs::path> links;
  const fs::path real = resolve(path, links);
  if (is_within(real, "/dev") || is_within(real, "/proc")) return;
  for (const fs::path& link : links) {
    if (at(link) == Permission::kWrite) add(link).limit = Permission::kRead;
  }
  const Permission before = at(real);
  const auto status = status_of(real);
  if (!status && before == Permission::kWrite) limit = Permission::kRead;
  if (before <= limit && !leads_to_rule(real)) return;
  if (checks_links && status && before > limit &&
      (limit == Permission::kNone || !S_ISDIR(status->st_mode))) {
    refuse_hard_links(real);
  }
  Node& node = add(real);
  node.limit = std::min(node.limit, limit);
}

void AccessMap::replace(const fs::path& path, const fs::path& replacement) {
  const fs::path real = resolve(path);
  if (at(real) == Permission::kNone || !status_of(real)) return;
  protect(path, Permission::kNone);
  add(real).replacement = replacement;
  replaces_ = true;
}

AccessMap::Standing AccessMap::Standing::entering(const Node& node) const {
  return {node.area.value_or(area), node.is_own ? node.limit : std::min(limit, node.limit)};
}

const AccessMap::Node* AccessMap::find(const fs::path& path, Standing& standing) const {
  const Node* node = &root_;
  standing = standing.entering(root_);
  for (const fs::path& name : path.relative_path()) {
    const auto child = node->children.find(name);
    if (child == node->children.end()) return nullptr;
    node = &child->second;
    standing = standing.entering(*node);
  }
  return node;
}

Permission AccessMap::at(const fs::path& path) const {
  Standing standing;
  find(path, standing);
  return path.is_absolute() ? standing.access() : Permission::kNone;
}

bool AccessMap::leads_to_rule(const fs::path& path) const {
  Standing standing;
  const Node* node = find(path, standing);
  return node != nullptr && !node->children.empty();
}

fs::path AccessMap::replacement(const fs::path& path) const {
  Standing standing;
  const Node* node = find(path, standing);
  return node != nullptr ? node->replacement : fs::path();
}

Permission AccessMap::least(const Node& node, Standing above) {
  const Standing standing = above.entering(node);
  Permission found = standing.access();
  for (const auto& [name, child] : node.children) found = std::min(found, least(child, standing));
  return found;
}

void AccessMap::find_mixed(const fs::path& path, const Node& node, Standing above) {
  const Standing standing = above.entering(node);
  if (standing.access() == Permission::kWrite && least(node, above) == Permission::kNone) {
    return mixed_.push_back(path);
  }
  for (const auto& [name, child] : node.children) find_mixed(path / name, child, standing);
}

void AccessMap::compile(const Ruleset& rules, const fs::path& path, const Node& node,
                        Standing above, Permission granted) {
  const Standing standing = above.entering(node);
  const Permission shared = least(node, above);
  if (shared > granted) {
    rules.allow(path,
                shared == Permission::kWrite ? Ruleset::Rights::kAll : Ruleset::Rights::kRead);
  }
  // The broker cannot bind a socket under the name that the agent gave.
  if (standing.access() == Permission::kWrite) rules.allow(path, Ruleset::Rights::kSockets);
  if (shared == Permission::kNone && standing.access() != Permission::kNone) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
      if (node.children.contains(entry.path().filename())) continue;
      rules.allow(entry.path(), Ruleset::Rights::kRead);
    }
  }
  for (const auto& [name, child] : node.children) {
    compile(rules, path / name, child, standing, std::max(granted, shared));
  }
}

}  // namespace stashbase::sandbox
