#include "launcher/sandbox/quarantine.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/openat2.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdint>
#include <cstdio>

#include "launcher/sandbox/mounts.h"

namespace stashbase::sandbox {

namespace fs = std::filesystem;

Quarantine::Quarantine() : host_(copy_all_mounts()) {}

std::optional<fs::path> Quarantine::take(const fs::path& path, const fs::path& folder) const {
  const Descriptor parent = open_folder(path.parent_path());
  // The agent must not be able to take the new name first.
  std::uint32_t random = 0;
  if (!parent || getrandom(&random, sizeof random, 0) < 0) return std::nullopt;
  const std::string name =
      fmt::format("quarantined-{:08x}-{:.200}.held", random, path.filename().native());
  const auto move_to = [&](const Descriptor& target) {
    return renameat(parent.get(), path.filename().c_str(), target.get(), name.c_str()) == 0;
  };
  if (!folder.empty() && move_to(make_folder(folder))) return folder / name;
  if (move_to(parent)) return path.parent_path() / name;
  return std::nullopt;
}

Descriptor Quarantine::open_folder(const fs::path& path) const {
  open_how how{.flags = O_PATH | O_DIRECTORY | O_CLOEXEC,
               .resolve = RESOLVE_IN_ROOT | RESOLVE_NO_SYMLINKS};
  return Descriptor(
      static_cast<int>(syscall(SYS_openat2, host_.get(), path.c_str(), &how, sizeof how)));
}

Descriptor Quarantine::make_folder(const fs::path& path) const {
  if (Descriptor folder = open_folder(path); folder || !path.has_relative_path()) return folder;
  mkdirat(make_folder(path.parent_path()).get(), path.filename().c_str(), 0700);
  return open_folder(path);
}

}  // namespace stashbase::sandbox
