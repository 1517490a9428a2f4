#include "launcher/sandbox/view_calls.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/openat2.h>
#include <sched.h>
#include <sys/fsuid.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <future>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr int kCalls[] = {SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_mount, SYS_fsopen,
#ifdef SYS_unlink
                          SYS_unlink,   SYS_rmdir,    SYS_rename
#endif
};

// Only the caller itself could change its namespace, and it waits for us.
bool shares_our_mounts(const TrappedCall& call) {
  static const fs::path ours = fs::read_symlink("/proc/self/ns/mnt");
  char name[64];
  const std::string link = call.proc_folder().native() + "/ns/mnt";
  const ssize_t size = check(readlink(link.c_str(), name, sizeof name), "find the caller");
  return std::string_view(name, size) == ours.native();
}

Descriptor open_link(const fs::path& link) {
  return Descriptor(check(open(link.c_str(), O_PATH | O_CLOEXEC), "find the caller"));
}

// A copy of a path argument, with the folder where it starts.
class Name {
 public:
  // `folder` is the argument that holds a descriptor, or negative if the call has none.
  Name(const TrappedCall& call, int folder, int path) : path_(call.text(path)) {
    if (path_.starts_with('/')) return;
    const bool is_current = folder < 0 || call.integer(folder) == AT_FDCWD;
    folder_ = is_current ? open_link(call.proc_folder() / "cwd") : call.borrow(folder);
  }

  // Opens the parent folder, so that only the last name is left to look up.
  void resolve() {
    const std::size_t slash = path_.rfind('/', path_.find_last_not_of('/'));
    if (slash != std::string::npos) {
      // With our identity, the links in /proc would lead to what only the supervisor may see.
      open_how how{.flags = O_PATH | O_DIRECTORY | O_CLOEXEC, .resolve = RESOLVE_NO_MAGICLINKS};
      const long parent =
          syscall(SYS_openat2, folder(), path_.substr(0, slash + 1).c_str(), &how, sizeof how);
      folder_.reset(static_cast<int>(check(parent, "find a path")));
      path_.erase(0, slash + 1);
    }
    // The kernel would have kept the mounts of the nested sandbox from the caller, and not from us.
    struct statx status {};
    if (statx(folder(), last(), AT_SYMLINK_NOFOLLOW, 0, &status) == 0 &&
        (status.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0) {
      throw std::system_error(EBUSY, std::generic_category());
    }
  }
  int folder() const { return folder_.get(); }
  const char* last() const { return path_.c_str(); }

 private:
  std::string path_;
  Descriptor folder_;
};

// What unlink, rmdir and rename in all their forms have in common.
struct Removal {
  std::vector<Name> names;
  int flags = 0;
};

Removal read_removal(const TrappedCall& call) {
  Removal removal;
  const int number = call.number();
  if (number == SYS_unlinkat) {
    removal.names.emplace_back(call, 0, 1);
    removal.flags = call.integer(2);
  } else if (number == SYS_renameat || number == SYS_renameat2) {
    removal.names.emplace_back(call, 0, 1);
    removal.names.emplace_back(call, 2, 3);
    if (number == SYS_renameat2) removal.flags = call.integer(4);
  } else {
    removal.names.emplace_back(call, -1, 0);
#ifdef SYS_unlink
    if (number == SYS_rename) removal.names.emplace_back(call, -1, 1);
    if (number == SYS_rmdir) removal.flags = AT_REMOVEDIR;
#endif
  }
  return removal;
}

// Gives this thread, for good, the caller's root and ids, and no capabilities. The raw system calls
// leave the other threads alone.
void impersonate(const TrappedCall& call) {
  std::vector<gid_t> users;
  std::vector<gid_t> groups;
  std::vector<gid_t> further_groups;
  std::ifstream status(call.proc_folder() / "status");
  for (std::string line, key; std::getline(status, line) && key != "Groups:";) {
    std::istringstream words(line);
    words >> key;
    auto& ids = key == "Uid:" ? users : key == "Gid:" ? groups : further_groups;
    ids.assign(std::istream_iterator<gid_t>(words), {});
  }
  const Descriptor root = open_link(call.proc_folder() / "root");
  call.confirm_waiting();
  if (users.empty() || groups.empty()) throw std::system_error(ESRCH, std::generic_category());

  check(unshare(CLONE_FS), "act for the caller");
  check(fchdir(root.get()), "act for the caller");
  check(chroot("."), "act for the caller");
  // Where this is refused, nobody in the namespace could change groups, so they are the same.
  syscall(SYS_setgroups, further_groups.size(), further_groups.data());
  setfsgid(groups.back());
  setfsuid(users.back());
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {};
  check(syscall(SYS_capset, &header, none), "act for the caller");
}

// The kernel refuses to rename or delete a mount point only to a caller whose namespace has that
// mount. Ours has them all, so we make the call.
void remove_for(const TrappedCall& call) {
  auto [names, flags] = read_removal(call);
  impersonate(call);
  for (Name& name : names) name.resolve();
  const Name& from = names.front();
  const Name& to = names.back();
  check(names.size() == 1 ? unlinkat(from.folder(), from.last(), flags)
                          : renameat2(from.folder(), from.last(), to.folder(), to.last(), flags),
        "remove a name");
}

// A new mount of the control groups would be writable, unlike the one in /sys.
bool mounts_control_groups(const TrappedCall& call) {
  if (call.number() == SYS_fsopen) return call.text(0).starts_with("cgroup");
  const bool has_type =
      call.notice().data.args[2] != 0 && (call.integer(3) & (MS_BIND | MS_REMOUNT | MS_MOVE)) == 0;
  if (!has_type) return false;
  const std::string type = call.text(2);
  return type.starts_with("cgroup") || type == "cpuset";
}

}  // namespace

std::span<const int> view_calls() { return kCalls; }

bool is_view_call(int number) { return std::ranges::find(kCalls, number) != std::end(kCalls); }

void answer_view_call(const TrappedCall& call) {
  if (call.number() == SYS_mount || call.number() == SYS_fsopen) {
    return mounts_control_groups(call) ? call.finish(EPERM) : call.proceed();
  }
  if (shares_our_mounts(call)) return call.proceed();
  call.make_way();
  std::async(std::launch::async, [&] { remove_for(call); }).get();
  call.finish(0);
}

}  // namespace stashbase::sandbox
