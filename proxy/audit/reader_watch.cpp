#include "proxy/audit/reader_watch.h"

#include <fmt/core.h>
#include <sys/inotify.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <set>
#include <stdexcept>

#include "policy/text.h"

namespace stashbase::proxy::audit {

namespace fs = std::filesystem;

FolderWatch::FolderWatch(fs::path folder) : folder_(std::move(folder)) { start(); }

void FolderWatch::start() {
  std::error_code reported_below;
  fs::create_directories(folder_.parent_path(), reported_below);
  mkdir(folder_.c_str(), S_IRWXU);
  events_.reset(inotify_init1(IN_CLOEXEC));
  constexpr std::uint32_t kChanges = IN_MODIFY | IN_MOVED_TO | IN_MOVE_SELF | IN_ONLYDIR;
  if (events_ && inotify_add_watch(events_.get(), folder_.c_str(), kChanges) >= 0) return;
  const int error = errno;
  throw std::runtime_error(fmt::format(
      "cannot watch {}: {}. {}", policy::printable(folder_.native()),
      std::generic_category().message(error),
      error == EMFILE || error == ENOSPC ? "Raise the limits that `sysctl fs.inotify` lists."
                                         : "Check its owner and permissions."));
}

std::vector<fs::path> FolderWatch::wait() {
  std::array<char, 16384> bytes;
  const ssize_t size = TEMP_FAILURE_RETRY(read(events_.get(), bytes.data(), bytes.size()));
  if (size < 0) throw std::system_error(errno, std::generic_category(), "cannot watch the log");
  std::set<fs::path> changed;
  for (const char* at = bytes.data(); at < bytes.data() + size;) {
    inotify_event event{};
    std::memcpy(&event, at, sizeof event);
    // The queue has overflowed, or the folder is gone.
    if (event.len == 0) {
      start();
      return {};
    }
    changed.insert(folder_ / (at + sizeof event));
    at += sizeof event + event.len;
  }
  return {changed.begin(), changed.end()};
}

}  // namespace stashbase::proxy::audit
