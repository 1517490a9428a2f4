#include "launcher/sandbox/hard_links.h"

#include <dirent.h>

#include <deque>
#include <map>
#include <memory>
#include <set>

#include "launcher/sandbox/files.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxExamined = 1'000;
constexpr std::size_t kMaxSearched = 500'000;

// Visits the entries below folders of one file system, nearest first and each folder once.
class Traversal {
 public:
  Traversal(const Backstage& backstage, dev_t device, std::size_t limit)
      : backstage_(backstage), device_(device), budget_(limit) {}

  // `visit` gets a folder and an entry of it, and returns whether to go on.
  void run(const fs::path& top, const auto& visit) {
    for (std::deque<fs::path> queue{top}; !queue.empty() && budget_ > 0; queue.pop_front()) {
      const fs::path& folder = queue.front();
      const auto status = status_of(backstage_.host(folder));
      if (!status || !S_ISDIR(status->st_mode) || status->st_dev != device_) continue;
      if (!seen_.insert(status->st_ino).second) continue;
      const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(backstage_.host(folder).c_str()),
                                                        closedir);
      while (const dirent* item = listing && budget_ > 0 ? readdir(listing.get()) : nullptr) {
        const std::string_view name = item->d_name;
        if (name == "." || name == "..") continue;
        budget_ = visit(folder, *item) ? budget_ - 1 : 0;
        if (item->d_type == DT_DIR || item->d_type == DT_UNKNOWN) queue.push_back(folder / name);
      }
    }
  }

 private:
  const Backstage& backstage_;
  dev_t device_;
  std::size_t budget_;
  std::set<ino_t> seen_;
};

struct Wanted {
  nlink_t count;
  std::set<fs::path> names;
};

}  // namespace

HardLinks find_hard_links(const Backstage& backstage, const Places& places, const Entry& entry) {
  std::map<ino_t, Wanted> wanted;
  // Returns whether `path` is a new name of a file that has several.
  const auto note = [&](const fs::path& path) {
    const auto status = status_of(backstage.host(path));
    if (!status || !S_ISREG(status->st_mode) || status->st_nlink < 2) return false;
    Wanted& file = wanted[status->st_ino];
    file.count = status->st_nlink;
    const bool is_new = file.names.insert(path).second;
    if (file.names.size() >= file.count) wanted.erase(status->st_ino);
    return is_new;
  };

  note(entry.path);
  Traversal(backstage, entry.status.st_dev, kMaxExamined)
      .run(entry.path, [&](const fs::path& folder, const dirent& item) {
        note(folder / item.d_name);
        return true;
      });

  HardLinks links;
  Traversal search(backstage, entry.status.st_dev, kMaxSearched);
  for (const fs::path& top : {places.project, entry.path.parent_path(), places.real_home}) {
    if (wanted.empty() || top.empty()) continue;
    search.run(top, [&](const fs::path& folder, const dirent& item) {
      if (wanted.contains(item.d_ino) && note(folder / item.d_name)) {
        links.other_names.push_back(folder / item.d_name);
      }
      return !wanted.empty();
    });
  }
  if (!wanted.empty()) links.incomplete = *wanted.begin()->second.names.begin();
  return links;
}

}  // namespace stashbase::sandbox
