#include "launcher/sandbox/hard_links.h"

#include <dirent.h>

#include <deque>
#include <memory>

namespace stashbase::sandbox {
namespace {

constexpr std::size_t kMaxSearched = 20'000;
constexpr std::size_t kFolderCost = 10;  // Opening a folder takes as long as this many entries.

// Visits the entries below `tops`, nearest first and each folder once, while `visit` returns true.
void traverse(const Backstage& backstage, std::deque<std::string> queue, std::size_t budget,
              const auto& visit) {
  std::set<FileIdentity> seen;
  for (std::size_t spent = 0; !queue.empty() && spent < budget; queue.pop_front()) {
    const std::string& folder = queue.front();
    const auto status = backstage.status_on_host(folder);
    if (!status || !S_ISDIR(status->st_mode) || !seen.emplace(*status).second) continue;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(backstage.host(folder).c_str()),
                                                      closedir);
    spent += kFolderCost;
    while (const dirent* item = listing && spent < budget ? readdir(listing.get()) : nullptr) {
      const std::string_view name = item->d_name;
      if (name == "." || name == "..") continue;
      ++spent;
      std::string path = (folder == "/" ? "" : folder) + "/" + item->d_name;
      if (item->d_type != DT_DIR && !visit(path, item->d_ino)) return;
      if (item->d_type == DT_DIR || item->d_type == DT_UNKNOWN) queue.push_back(std::move(path));
    }
  }
}

}  // namespace

void HardLinks::examine(const Entry& entry, std::size_t owner, std::size_t limit) {
  const auto note = [&](const std::string& path, const struct stat& status) {
    if (!S_ISREG(status.st_mode) || status.st_nlink < 2) return;
    File& file = files_[FileIdentity(status)];
    file.count = status.st_nlink;
    file.names.insert(path);
    file.owners.insert(owner);
  };
  if (!S_ISDIR(entry.status.st_mode)) return note(entry.path, entry.status);
  traverse(backstage_, {entry.path}, limit, [&](const std::string& path, ino_t) {
    if (const auto status = backstage_.status_on_host(path)) note(path, *status);
    return true;
  });
}

const std::map<FileIdentity, HardLinks::File>& HardLinks::search(const Places& places) {
  std::multiset<ino_t> wanted;
  std::deque<std::string> tops{places.project};
  for (const auto& [identity, file] : files_) {
    if (file.is_complete()) continue;
    wanted.insert(identity.inode);
    tops.emplace_back(parent_of(*file.names.begin()));
  }
  if (wanted.empty()) return files_;
  if (!places.real_home.empty()) tops.push_back(places.real_home);

  traverse(backstage_, std::move(tops), kMaxSearched, [&](const std::string& path, ino_t inode) {
    const auto status = wanted.contains(inode) ? backstage_.status_on_host(path) : std::nullopt;
    const auto found = status ? files_.find(FileIdentity(*status)) : files_.end();
    if (found != files_.end() && found->second.names.insert(path).second) {
      found->second.other_names.push_back(path);
      if (found->second.is_complete()) wanted.erase(wanted.find(inode));
    }
    return !wanted.empty();
  });
  return files_;
}

}  // namespace stashbase::sandbox
