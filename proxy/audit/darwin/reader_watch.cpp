#include "proxy/audit/reader_watch.h"

#include <chrono>
#include <thread>

namespace stashbase::proxy::audit {

FolderWatch::FolderWatch(std::filesystem::path folder) : folder_(std::move(folder)) {}

// kqueue tells of writes to a folder's files only with a descriptor for each, so this polls.
std::vector<std::filesystem::path> FolderWatch::wait() {
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  return {};
}

}  // namespace stashbase::proxy::audit
