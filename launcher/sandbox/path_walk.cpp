#include "launcher/sandbox/path_walk.h"

#include <algorithm>
#include <vector>

#include "launcher/sandbox/files.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxSymlinks = 40;  // As in the kernel.

// `pending` holds the next name last.
void push_names(std::vector<fs::path>& pending, const fs::path& path) {
  const auto known = static_cast<std::ptrdiff_t>(pending.size());
  for (const fs::path& name : path.relative_path()) {
    if (!name.empty() && name != ".") pending.push_back(name);
  }
  std::reverse(pending.begin() + known, pending.end());
}

}  // namespace

std::optional<Entry> walk_path(const Backstage& backstage, const fs::path& path,
                               const PathVisitor& visitor) {
  std::vector<fs::path> pending;
  push_names(pending, path);
  fs::path here = "/";
  for (int symlinks = 0; !pending.empty();) {
    const fs::path name = std::move(pending.back());
    pending.pop_back();
    if (name == "..") {
      here = here.parent_path();
      continue;
    }
    const fs::path next = here / name;
    if (next == "/proc") return std::nullopt;
    visitor.looking_for(next);
    const auto status = status_of(backstage.host(next));
    if (!status) return std::nullopt;

    if (S_ISLNK(status->st_mode)) {
      visitor.passing({next, *status});
      std::error_code error;
      const fs::path target = fs::read_symlink(backstage.host(next), error);
      if (error || ++symlinks > kMaxSymlinks) return std::nullopt;
      if (target.is_absolute()) here = "/";
      push_names(pending, target);
      continue;
    }
    if (!pending.empty()) {
      if (!S_ISDIR(status->st_mode)) return std::nullopt;
      visitor.passing({next, *status});
    }
    here = next;
  }
  const auto status = status_of(backstage.host(here));
  if (!status || S_ISCHR(status->st_mode) || S_ISBLK(status->st_mode)) return std::nullopt;
  return Entry{here, *status};
}

}  // namespace stashbase::sandbox
