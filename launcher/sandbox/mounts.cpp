#include "launcher/sandbox/mounts.h"

#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/namespaces.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

Descriptor copy_tree(int folder, const char* name) {
  return Descriptor(
      open_tree(folder, name, OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_RECURSIVE | AT_EMPTY_PATH));
}

int attach(const Descriptor& tree, int folder, const char* name) {
  return move_mount(tree.get(), "", folder, name,
                    MOVE_MOUNT_F_EMPTY_PATH | MOVE_MOUNT_T_EMPTY_PATH);
}

int make_read_only(int folder, const char* name) {
  mount_attr change{.attr_set = MOUNT_ATTR_RDONLY};
  return mount_setattr(folder, name, AT_EMPTY_PATH | AT_RECURSIVE, &change, sizeof change);
}

void mount_new(const char* type, const fs::path& target, unsigned long flags, const char* options) {
  fs::create_directories(target);
  if (mount(type, target.c_str(), type, MS_NOSUID | flags, options) < 0) {
    const int error = errno;
    throw_refusal("cannot mount " + policy::printable(target.native()), error);
  }
}

void create_target(const Mount& step) {
  if (status_of(step.target)) return;
  fs::create_directories(step.target.parent_path());
  if (fs::is_directory(step.source)) {
    fs::create_directory(step.target);
  } else {
    write_file(step.target, "");
  }
}

void apply_step(const Mount& step) {
  switch (step.kind) {
    case Mount::Kind::kFolder:
      if (fs::create_directories(step.target)) fs::permissions(step.target, fs::perms::owner_all);
      break;
    case Mount::Kind::kSymlink:
      if (status_of(step.target)) break;
      fs::create_directories(step.target.parent_path());
      fs::create_symlink(step.source, step.target);
      break;
    case Mount::Kind::kEmpty:
      mount_new("tmpfs", step.target, MS_NODEV, "mode=0755");
      break;
    case Mount::Kind::kScratch:
      mount_new("tmpfs", step.target, MS_NODEV, "mode=1777");
      break;
    case Mount::Kind::kProcesses:
      mount_new("proc", step.target, MS_NODEV | MS_NOEXEC, nullptr);
      break;
    case Mount::Kind::kTerminals:
      mount_new("devpts", step.target, MS_NOEXEC, "newinstance,ptmxmode=0666,mode=0600");
      break;
    case Mount::Kind::kBind:
    case Mount::Kind::kReadOnlyBind:
      // Kernels differ in what /dev and /proc offer, and what is not there needs no step.
      if (const MountSite source = MountSite::at(step.source)) {
        create_target(step);
        MountSite::at(step.target).cover_with(source, step.kind == Mount::Kind::kReadOnlyBind);
      }
      break;
  }
}

}  // namespace

void apply(const MountPlan& plan) {
  for (const Mount& step : plan) apply_step(step);
}

MountSite MountSite::at(const fs::path& path) { return {path, 0}; }

MountSite MountSite::strictly_at(const fs::path& path) { return {path, RESOLVE_NO_SYMLINKS}; }

MountSite::MountSite(const fs::path& path, std::uint64_t restrictions) : path_(path) {
  open_how how{.flags = O_PATH | O_NOFOLLOW | O_CLOEXEC, .resolve = restrictions};
  file_.reset(static_cast<int>(syscall(SYS_openat2, AT_FDCWD, path.c_str(), &how, sizeof how)));
  if (file_) {
    check(fstat(file_.get(), &status_), "examine", path);
  } else if (errno != ENOENT && errno != ENOTDIR && errno != EACCES && errno != ELOOP) {
    check(-1, "examine", path);
  }
}

bool MountSite::is_mount() const {
  struct statx status {};
  return statx(file_.get(), "", AT_EMPTY_PATH, 0, &status) == 0 &&
         (status.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0;
}

bool MountSite::is_read_only_mount() const {
  struct statvfs status {};
  return is_mount() && fstatvfs(file_.get(), &status) == 0 && (status.f_flag & ST_RDONLY) != 0;
}

void MountSite::cover_with(const MountSite& source, bool read_only) const {
  const Descriptor tree = copy_tree(source.file_.get(), "");
  const bool done = tree && (!read_only || make_read_only(tree.get(), "") == 0) &&
                    attach(tree, file_.get(), "") == 0;
  if (!done && errno != ENOENT) check(-1, "mount over", path_);
}

Backstage::Backstage() {
  const Descriptor host_tree = copy_tree(AT_FDCWD, "/");
  if (!host_tree) throw_refusal("cannot copy the mounts", errno);
  mount_new("tmpfs", "/run", MS_NODEV, "mode=0700");
  root_.reset(check(open("/run", O_PATH | O_DIRECTORY | O_CLOEXEC), "open /run"));
  fs::create_directory(host("/"));
  check(attach(host_tree, root_.get(), "host"), "copy the mounts");
  fs::create_directory(runtime_folder());
  write_file(closed_file(), "", 0);
  check(mkdir(closed_folder().c_str(), 0), "create a mask");
}

fs::path Backstage::host(const fs::path& path) const {
  return path_of(root_) / "host" / path.relative_path();
}

void Backstage::seal() const {
  check(make_read_only(root_.get(), "host"), "make the host's files read-only");
}

}  // namespace stashbase::sandbox
