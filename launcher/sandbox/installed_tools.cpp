#include "launcher/sandbox/installed_tools.h"

#include <fcntl.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

// With the size, enough to tell two programs apart.
constexpr std::size_t kComparedBytes = std::size_t{64} << 10;

}  // namespace

InstalledTools::InstalledTools(const CommandPolicy& policy) {
  clock_gettime(CLOCK_REALTIME_COARSE, &start_);
  const std::vector<std::string> names = policy.programs();
  std::set<FileIdentity> seen;
  for (const fs::path path : policy.search_path) {
    const Descriptor folder(open(path.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    struct stat status {};
    if (fstat(folder.get(), &status) < 0 || !seen.emplace(status).second) continue;
    for (const std::string& name : names) {
      if (fstatat(folder.get(), name.c_str(), &status, 0) == 0 && S_ISREG(status.st_mode)) {
        add(name, path / name);
      }
    }
  }
}

void InstalledTools::add(const std::string& name, const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  // BusyBox, rustup, snap and the shims of version managers are many programs in one file, which
  // goes by the name that it is called.
  if (real.filename().native().find(name) == std::string::npos) return;
  if (real.parent_path().filename() == "shims") return;
  // Held open, so that no other file gets its inode number.
  Executable executable{.file = Descriptor(open(real.c_str(), O_PATH | O_CLOEXEC))};
  const std::optional<struct stat> folder = status_of(real.parent_path());
  if (!folder || fstat(executable.file.get(), &executable.status) < 0) return;
  tools_.push_back({name, std::move(executable), FileIdentity(*folder)});
}

// A twin that was installed beside the tool is a program of its own, as rustc is beside cargo.
bool InstalledTools::is_sibling(const Tool& tool, const Executable& other) const {
  struct stat folder {};
  if (fstat(other.folder.get(), &folder) < 0 || FileIdentity(folder) != tool.folder) return false;
  const struct stat& own = tool.executable.status;
  if (FileIdentity(own) == FileIdentity(other.status)) return own.st_nlink > 1;
  const timespec& changed = other.status.st_ctim;
  return std::tie(changed.tv_sec, changed.tv_nsec) < std::tie(start_.tv_sec, start_.tv_nsec);
}

std::vector<std::string> InstalledTools::names_of(const Executable& executable) const {
  std::vector<std::string> same;
  std::vector<std::string> copied;
  for (const Tool& tool : tools_) {
    const struct stat& own = tool.executable.status;
    if (own.st_size != executable.status.st_size) continue;
    const bool is_same = FileIdentity(own) == FileIdentity(executable.status);
    if (is_same && std::ranges::count(executable.names, tool.name) > 0) return {tool.name};
    if (is_sibling(tool, executable)) continue;
    if (is_same) {
      same.push_back(tool.name);
    } else if (const std::string head = executable.head(kComparedBytes);
               !head.empty() && head == tool.executable.head(kComparedBytes)) {
      copied.push_back(tool.name);
    }
  }
  return same.empty() ? copied : same;
}

}  // namespace stashbase::sandbox
