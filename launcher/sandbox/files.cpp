#include "launcher/sandbox/files.h"

#include <fcntl.h>

#include <algorithm>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

std::optional<struct stat> status_of(const std::filesystem::path& path) {
  struct stat status {};
  if (lstat(path.c_str(), &status) == 0) return status;
  if (errno != ENOENT && errno != ENOTDIR && errno != EACCES) check(-1, "examine", path);
  return std::nullopt;
}

void write_file(const std::filesystem::path& path, std::string_view content, mode_t mode) {
  const Descriptor file(
      check(open(path.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, mode), "write", path));
  while (!content.empty()) {
    content.remove_prefix(check(write(file.get(), content.data(), content.size()), "write", path));
  }
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  // Nearly every pair fails this, which is far quicker than comparing by parts.
  const std::string_view name = folder.native();
  if (path.native().find(name.substr(name.rfind('/') + 1)) == std::string::npos) return false;
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

void remove_runtime_folder(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error) return;
  // Go, for one, leaves its caches without write permission.
  for (fs::recursive_directory_iterator entry(folder, error); entry != end(entry);
       entry.increment(error)) {
    if (fs::is_directory(entry->symlink_status(error))) chmod(entry->path().c_str(), 0700);
  }
  fs::remove_all(folder, error);
}

}  // namespace stashbase::sandbox
