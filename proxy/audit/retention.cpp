#include "proxy/audit/retention.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <memory>
#include <string>
#include <vector>

#include "proxy/audit/reader.h"
#include "proxy/net/descriptor.h"

namespace stashbase::proxy::audit {
namespace {

constexpr std::size_t kMostFiles = 1000;
constexpr std::time_t kLongestSeconds = std::time_t{30} * 24 * 3600;

struct File {
  std::pair<std::time_t, long> written;
  std::string name;
};

struct CloseFolder {
  void operator()(DIR* folder) const { closedir(folder); }
};

bool has_our_name(std::string_view name) {
  constexpr std::string_view kStart = "agent-";
  constexpr std::string_view kEnd = ".jsonl";
  return name.starts_with(kStart) && name.ends_with(kEnd) &&
         is_session(name.substr(kStart.size(), name.size() - kStart.size() - kEnd.size()));
}

bool remove_if_ours_and_ended(int folder, const std::string& name) {
  constexpr std::string_view kOpening = "{\"v\":";
  const Descriptor file(openat(folder, name.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  if (!file || flock(file.get(), LOCK_EX | LOCK_NB) != 0) return false;
  std::array<char, kOpening.size()> opening{};
  const ssize_t size = read(file.get(), opening.data(), opening.size());
  if (size != 0 && std::string_view(opening.data(), opening.size()) != kOpening) return false;
  return unlinkat(folder, name.c_str(), 0) == 0;
}

}  // namespace

// Every run does this, so it takes one stat for each log and opens only those that
// are due.
void prune(const std::filesystem::path& folder) {
  const std::unique_ptr<DIR, CloseFolder> entries(opendir(folder.c_str()));
  if (!entries) return;
  const int descriptor = dirfd(entries.get());
  const uid_t user = geteuid();
  std::vector<File> files;
  while (const dirent* entry = readdir(entries.get())) {
    struct stat status {};
    if (has_our_name(entry->d_name) &&
        fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
        S_ISREG(status.st_mode) && status.st_uid == user) {
      files.push_back({{status.st_mtim.tv_sec, status.st_mtim.tv_nsec}, entry->d_name});
    }
  }
  std::ranges::sort(files, {}, &File::written);
  const std::time_t expiry = std::time(nullptr) - kLongestSeconds;
  std::size_t left = files.size();
  for (const File& file : files) {
    if (left <= kMostFiles && file.written.first >= expiry) break;
    if (remove_if_ours_and_ended(descriptor, file.name)) --left;
  }
}

}  // namespace stashbase::proxy::audit
