#include "launcher/sandbox/overlay.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mount.h>

#include <utility>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

Descriptor open_folder(const fs::path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

Descriptor mount_overlay(const fs::path& lower, const fs::path& upper, const fs::path& work) {
  const Descriptor settings(fsopen("overlay", FSOPEN_CLOEXEC));
  // By descriptor, since a comma or colon in a path would be read as a separator.
  const std::pair<const char*, Descriptor> folders[] = {{"lowerdir", open_folder(lower)},
                                                        {"upperdir", open_folder(upper)},
                                                        {"workdir", open_folder(work)}};
  for (const auto& [key, folder] : folders) {
    if (fsconfig(settings.get(), FSCONFIG_SET_STRING, key, path_of(folder).c_str(), 0) < 0) {
      return {};
    }
  }
  // Unless it is volatile, the end of the run waits until the whole disk is written.
  for (const char* flag : {"userxattr", "volatile"}) {
    if (fsconfig(settings.get(), FSCONFIG_SET_FLAG, flag, nullptr, 0) < 0) return {};
  }
  if (fsconfig(settings.get(), FSCONFIG_CMD_CREATE, nullptr, nullptr, 0) < 0) return {};
  return Descriptor(fsmount(settings.get(), FSMOUNT_CLOEXEC, MOUNT_ATTR_NOSUID | MOUNT_ATTR_NODEV));
}

}  // namespace

Overlay make_overlay(Backstage& backstage, const fs::path& lower, fs::path store) {
  Overlay overlay;
  if (!store.empty()) {
    mkdir(store.c_str(), 0700);
    overlay.lock = open_folder(store);
  }
  // Two overlays that share their changes corrupt each other.
  if (!overlay.lock || flock(overlay.lock.get(), LOCK_EX | LOCK_NB) < 0) {
    overlay.lock.reset();
    store = backstage.new_folder(0700);
  }
  const fs::path upper = store / "changes";
  const fs::path work = store / "work";
  if (mkdir(upper.c_str(), 0700) == 0) backstage.hand_over(upper, 0700);
  if (!lower.empty()) {
    // A volatile overlay leaves a mark that stops the next.
    std::error_code ignored;
    fs::remove_all(work / "work/incompat", ignored);
    mkdir(work.c_str(), 0700);
    overlay.tree = mount_overlay(lower, upper, work);
    // The kernel makes it with no rights at all, which stops tools that measure or delete a folder.
    chmod((work / "work").c_str(), 0700);
  }
  overlay.shows_host = static_cast<bool>(overlay.tree);
  if (!overlay.tree) overlay.tree = MountSite::at(upper).copy(false);
  return overlay;
}

}  // namespace stashbase::sandbox
