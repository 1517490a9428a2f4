#include "launcher/sandbox/mounts.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <linux/openat2.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>

#include <tuple>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/namespaces.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

Descriptor copy_tree(int folder, const char* name) {
  Descriptor tree(
      open_tree(folder, name, OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_RECURSIVE | AT_EMPTY_PATH));
  // A nested bubblewrap remounts by path whatever lacks these flags, and would follow a link.
  if (struct stat status{}; tree && fstat(tree.get(), &status) == 0 && S_ISLNK(status.st_mode)) {
    mount_attr flags{.attr_set = MOUNT_ATTR_RDONLY | MOUNT_ATTR_NOSUID | MOUNT_ATTR_NODEV};
    mount_setattr(tree.get(), "", AT_EMPTY_PATH, &flags, sizeof flags);
  }
  return tree;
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
    case Mount::Kind::kReadOnlyBind:
      // Kernels differ in what /dev and /proc offer, and what is not there needs no step.
      if (const MountSite source = MountSite::at(step.source)) {
        create_target(step);
        MountSite::at(step.target).cover_with(source, true);
      }
      break;
  }
}

}  // namespace

void apply(const MountPlan& plan) {
  for (const Mount& step : plan) apply_step(step);
}

Descriptor copy_all_mounts() {
  Descriptor tree = copy_tree(AT_FDCWD, "/");
  if (!tree) throw_refusal("cannot copy the mounts", errno);
  return tree;
}

bool is_folder(const Descriptor& file) {
  struct stat status {};
  return fstat(file.get(), &status) == 0 && S_ISDIR(status.st_mode);
}

void make_writable(const fs::path& path) {
  mount_attr change{.attr_clr = MOUNT_ATTR_RDONLY};
  check(mount_setattr(AT_FDCWD, path.c_str(), 0, &change, sizeof change), "make writable", path);
}

MountSite MountSite::at(const fs::path& path) { return {path, 0, AT_FDCWD, path.c_str()}; }

MountSite MountSite::strictly_at(const fs::path& path) {
  return {path, RESOLVE_NO_SYMLINKS, AT_FDCWD, path.c_str()};
}

MountSite MountSite::make(const fs::path& path, bool folder) {
  MountSite site = strictly_at(path);
  if (site && S_ISDIR(site.status_.st_mode) == folder) return site;
  const MountSite parent = make(path.parent_path(), true);
  const int place = parent.file_.get();
  const fs::path name = path.filename();
  if (site && S_ISLNK(site.status_.st_mode)) unlinkat(place, name.c_str(), 0);
  const int made = folder ? mkdirat(place, name.c_str(), parent.status_.st_mode & 0755)
                          : mknodat(place, name.c_str(), S_IFREG | 0600, 0);
  // Another run may share the folder.
  if (made < 0 && errno != EEXIST) check(made, "create, inside the sandbox,", path);
  if (made == 0) {
    // This matters only where root runs the agent as another user, and elsewhere may fail.
    std::ignore = fchownat(place, name.c_str(), parent.status_.st_uid, parent.status_.st_gid,
                           AT_SYMLINK_NOFOLLOW);
  }
  return {path, RESOLVE_NO_SYMLINKS, place, name.c_str()};
}

MountSite::MountSite(fs::path path, std::uint64_t restrictions, int folder, const char* name)
    : path_(std::move(path)) {
  open_how how{.flags = O_PATH | O_NOFOLLOW | O_CLOEXEC, .resolve = restrictions};
  file_.reset(static_cast<int>(syscall(SYS_openat2, folder, name, &how, sizeof how)));
  if (file_) {
    check(fstat(file_.get(), &status_), "examine", path_);
  } else if (errno != ENOENT && errno != ENOTDIR && errno != EACCES && errno != ELOOP) {
    check(-1, "examine", path_);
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

bool MountSite::is_in_overlay() const {
  struct statfs status {};
  return fstatfs(file_.get(), &status) == 0 && status.f_type == OVERLAYFS_SUPER_MAGIC;
}

void MountSite::add_symlink(const fs::path& name, const fs::path& target) const {
  const int made = symlinkat(target.c_str(), file_.get(), name.c_str());
  if (made < 0 && errno != EEXIST) check(made, "create, inside the sandbox,", path_ / name);
}

Descriptor MountSite::copy(bool read_only) const {
  Descriptor tree = copy_tree(file_.get(), "");
  check(tree && read_only ? make_read_only(tree.get(), "") : tree.get(), "mount", path_);
  return tree;
}

void MountSite::cover_with(const Descriptor& tree) const {
  check(attach(tree, file_.get(), ""), "mount over", path_);
}

void MountSite::cover_with(const MountSite& source, bool read_only) const {
  const Descriptor tree = copy_tree(source.file_.get(), "");
  const bool done = tree && (!read_only || make_read_only(tree.get(), "") == 0) &&
                    attach(tree, file_.get(), "") == 0;
  if (!done && errno != ENOENT) check(-1, "mount over", path_);
}

Backstage::Backstage() {
  const Descriptor host_tree = copy_all_mounts();
  mount_new("tmpfs", "/run", MS_NODEV, "mode=0700");
  root_.reset(check(open("/run", O_PATH | O_DIRECTORY | O_CLOEXEC), "open /run"));
  fs::create_directory(host("/"));
  check(attach(host_tree, root_.get(), "host"), "copy the mounts");
  host_.reset(check(openat(root_.get(), "host", O_PATH | O_CLOEXEC), "copy the mounts"));
  fs::create_directory(runtime_folder());
  write_file(closed_file(), "", 0);
  check(mkdir(closed_folder().c_str(), 0), "create a mask");
}

fs::path Backstage::host(const fs::path& path) const {
  return path_of(root_) / "host" / path.relative_path();
}

std::optional<struct stat> Backstage::status_on_host(const std::string& path) const {
  struct stat status {};
  if (fstatat(host_.get(), path.c_str() + 1, &status, AT_SYMLINK_NOFOLLOW | AT_EMPTY_PATH) == 0) {
    return status;
  }
  if (errno != ENOENT && errno != ENOTDIR && errno != EACCES && errno != ENAMETOOLONG) {
    check(-1, "examine", path);
  }
  return std::nullopt;
}

void Backstage::give_to(std::optional<uid_t> user, std::optional<gid_t> group) {
  if (geteuid() != 0) return;
  user_ = user.value_or(user_);
  group_ = group.value_or(group_);
}

void Backstage::hand_over(const fs::path& folder, mode_t mode) const {
  check(chmod(folder.c_str(), mode), "create a private folder");
  check(chown(folder.c_str(), user_, group_), "give the agent's user a private folder");
}

fs::path Backstage::new_folder(mode_t mode) {
  fs::path folder = new_name();
  check(mkdir(folder.c_str(), 0700), "create a private folder");
  hand_over(folder, mode);
  return folder;
}

fs::path Backstage::keep(const Descriptor& tree) {
  fs::path place = is_folder(tree) ? new_folder(0700) : new_name();
  if (!is_folder(tree)) write_file(place, "");
  MountSite::at(place).cover_with(tree);
  return place;
}

void Backstage::pin(const fs::path& path) const {
  const MountSite site = MountSite::at(host(path));
  if (site && !site.is_mount()) site.cover_with(site, true);
}

void Backstage::pin_shown(const fs::path& folder) {
  const Descriptor parent(
      check(open_tree(AT_FDCWD, folder.parent_path().c_str(), OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC),
            "pin", folder));
  MountSite::at(keep(parent) / folder.filename()).cover_with(MountSite::at(closed_folder()), true);
}

void make_all_read_only() { check(make_read_only(AT_FDCWD, "/"), "make the system read-only"); }

void Backstage::seal() const {
  check(make_read_only(root_.get(), "host"), "make the host's files read-only");
}

}  // namespace stashbase::sandbox
