#include "launcher/sandbox/path_walk.h"

#include <algorithm>

namespace stashbase::sandbox {
namespace {

constexpr int kMaxSymlinks = 40;  // As in the kernel.

}  // namespace

std::string_view parent_of(std::string_view path) {
  return path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
}

const Route& PathWalker::walk(const std::filesystem::path& path) {
  const auto [place, is_new] = routes_.try_emplace(path.native());
  if (is_new) place->second = resolve(path.native());
  return place->second;
}

Route PathWalker::resolve(std::string pending) {
  Route route;
  std::string here = "/";
  bool exists = true;
  int symlinks = 0;
  for (std::size_t next = 0; (next = pending.find_first_not_of('/', next)) != std::string::npos;) {
    const std::string_view name =
        std::string_view(pending).substr(next, pending.find('/', next) - next);
    next += name.size();
    if (name == ".") continue;
    if (name == "..") {
      if (!exists) return route;
      here.resize(parent_of(here).size());
      continue;
    }
    here.append(here.size() > 1 ? "/" : "").append(name);
    if (here == "/proc") return route;
    const Entry* entry = exists ? find(here) : nullptr;
    if (entry == nullptr) {
      exists = false;
    } else if (S_ISLNK(entry->status.st_mode)) {
      route.passed.push_back(entry);
      std::error_code error;
      const auto target = std::filesystem::read_symlink(backstage_.host(here), error);
      if (error || ++symlinks > kMaxSymlinks) return route;
      here.resize(target.is_absolute() ? 1 : parent_of(here).size());
      pending.replace(0, next, target.native());
      next = 0;
    } else if (pending.find_first_not_of('/', next) != std::string::npos) {
      if (!S_ISDIR(entry->status.st_mode)) return route;
      route.passed.push_back(entry);
    }
  }
  if (exists) route.end = find(here);
  route.path = std::move(here);
  return route;
}

const Entry* PathWalker::find(const std::string& path) {
  const auto [place, is_new] = known_.try_emplace(path);
  std::optional<Entry>& entry = place->second;
  if (is_new) {
    if (looking_for_) looking_for_(path);
    if (const auto status = backstage_.status_on_host(path)) entry = Entry{path, *status};
  }
  return entry ? &*entry : nullptr;
}

}  // namespace stashbase::sandbox
