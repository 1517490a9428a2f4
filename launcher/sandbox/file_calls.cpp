#include "launcher/sandbox/file_calls.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/openat2.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <fstream>

#include "launcher/sandbox/caller.h"
#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/socket_calls.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

// Newer than the headers of Debian 12, and the same on every architecture.
constexpr int kFchmodat2 = 452;
constexpr int kSetxattrat = 463;
constexpr int kRemovexattrat = 466;

constexpr int kAbsent = -1;
constexpr int kMaxSymlinks = 40;

enum class Verb : std::uint8_t {
  kOpen,
  kMkdir,
  kMknod,
  kUnlink,
  kSymlink,
  kRename,
  kLink,
  kTruncate,
  kChmod,
  kChown,
};

// Which arguments of a call are which. What it has besides comes right after the (last) path.
struct Form {
  int call;
  Verb verb;
  int folder;
  int path;
  int flags = kAbsent;
  int second_folder = kAbsent;
  int second_path = kAbsent;
  int implied_flags = 0;
};

constexpr Form kForms[] = {
    {SYS_openat, Verb::kOpen, 0, 1, 2},
    {SYS_mkdirat, Verb::kMkdir, 0, 1},
    {SYS_mknodat, Verb::kMknod, 0, 1},
    {SYS_unlinkat, Verb::kUnlink, 0, 1, 2},
    {SYS_symlinkat, Verb::kSymlink, 1, 2},
    {SYS_renameat, Verb::kRename, 0, 1, kAbsent, 2, 3},
    {SYS_renameat2, Verb::kRename, 0, 1, 4, 2, 3},
    {SYS_linkat, Verb::kLink, 0, 1, 4, 2, 3},
    {SYS_truncate, Verb::kTruncate, kAbsent, 0},
    {SYS_fchmod, Verb::kChmod, 0, kAbsent},
    {SYS_fchmodat, Verb::kChmod, 0, 1},
    {kFchmodat2, Verb::kChmod, 0, 1, 3},
    {SYS_fchown, Verb::kChown, 0, kAbsent},
    {SYS_fchownat, Verb::kChown, 0, 1, 4},
#ifdef SYS_open
    {SYS_open, Verb::kOpen, kAbsent, 0, 1},
    {.call = SYS_creat,
     .verb = Verb::kOpen,
     .folder = kAbsent,
     .path = 0,
     .implied_flags = O_CREAT | O_WRONLY | O_TRUNC},
    {SYS_mkdir, Verb::kMkdir, kAbsent, 0},
    {SYS_mknod, Verb::kMknod, kAbsent, 0},
    {SYS_unlink, Verb::kUnlink, kAbsent, 0},
    {.call = SYS_rmdir,
     .verb = Verb::kUnlink,
     .folder = kAbsent,
     .path = 0,
     .implied_flags = AT_REMOVEDIR},
    {SYS_symlink, Verb::kSymlink, kAbsent, 1},
    {SYS_rename, Verb::kRename, kAbsent, 0, kAbsent, kAbsent, 1},
    {SYS_link, Verb::kLink, kAbsent, 0, kAbsent, kAbsent, 1},
    {SYS_chmod, Verb::kChmod, kAbsent, 0},
    {SYS_chown, Verb::kChown, kAbsent, 0},
    {.call = SYS_lchown,
     .verb = Verb::kChown,
     .folder = kAbsent,
     .path = 0,
     .implied_flags = AT_SYMLINK_NOFOLLOW},
#endif
};

// A name in a folder that is held open, so that what is judged is what is used.
struct Place {
  Descriptor folder;
  std::string name;
  fs::path real;
};

// Thrown for a call that is not ours to make.
struct Declined {};

fs::path real_path(const Descriptor& file) { return fs::read_symlink(path_of(file)); }

Descriptor opened(int result) { return Descriptor(check(result, "open a file")); }

// Whether the caller holds the other end of this pseudo-terminal.
bool holds_terminal(const TrappedCall& call, const fs::path& terminal) {
  if (terminal.parent_path() != "/dev/pts") return false;
  const std::string wanted = "tty-index:\t" + terminal.filename().native();
  for (const fs::directory_entry& entry : fs::directory_iterator(call.proc_folder() / "fdinfo")) {
    std::ifstream lines(entry.path());
    for (std::string line; std::getline(lines, line);) {
      if (line == wanted) return true;
    }
  }
  return false;
}

}  // namespace

class FileCalls::Request {
 public:
  Request(const FileCalls& calls, const TrappedCall& call, const Form& form)
      : calls_(calls),
        map_(calls.map_),
        call_(call),
        form_(form),
        flags_(form.flags == kAbsent ? form.implied_flags : call.integer(form.flags)) {}

  void answer() const {
    // Landlock does not cover these two, so they never go to the kernel.
    if (form_.verb == Verb::kChmod || form_.verb == Verb::kChown) return change_status();
    try {
      if (form_.verb != Verb::kOpen) return call_.finish(change() == 0 ? 0 : errno);
      Descriptor file = open_file();
      if (!file) return call_.proceed();
      const int number = call_.give(file, (flags_ & O_CLOEXEC) != 0);
      file = {};  // While our copy is open, a program that was just written cannot start.
      finish_with(call_, number);
    } catch (const Declined&) {
      call_.proceed();
    }
  }

 private:
  // The nth argument after the path and its flags.
  int extra(int n = 0) const {
    return call_.integer((form_.verb == Verb::kOpen ? std::max(form_.path, form_.flags)
                                                    : std::max(form_.path, form_.folder)) +
                         1 + n);
  }

  mode_t new_mode() const {
    return extra() & ~std::stoi(status_field(call_, "Umask:"), nullptr, 8);
  }

  std::string spelled(int folder, int path) const {
    std::string text = path == kAbsent ? "" : call_.text(path);
    if (text.starts_with('/') || folder == kAbsent || call_.integer(folder) == AT_FDCWD)
      return text;
    return fmt::format("/proc/self/fd/{}{}{}", call_.integer(folder), text.empty() ? "" : "/",
                       text);
  }

  Place find(std::string path, bool follow) const {
    for (int links = 0; links < kMaxSymlinks; ++links) {
      const bool is_folder = path.ends_with('/');
      while (path.size() > 1 && path.ends_with('/')) path.pop_back();
      if (path.starts_with("/dev/fd/")) path.replace(0, 4, "/proc/self");
      const fs::path whole = path;
      const fs::path parent = whole.has_parent_path() ? whole.parent_path() : ".";
      Place place{.name = whole.filename()};
      if (parent == "/proc/self/fd" || path == "/" || place.name == "." || place.name == "..") {
        // No name in a folder: the file itself, which only following can reach.
        place = {.folder = call_.locate(whole)};
        place.real = real_path(place.folder);
        return place;
      }
      place.folder = call_.locate(parent);
      place.real = real_path(place.folder);
      // Here, /proc/self would be ours.
      if (is_within(place.real, "/proc")) throw std::system_error(EPERM, std::generic_category());
      if (place.real == "/dev/shm") {
        place.real = calls_.own_shared_memory_;
        place.folder = opened(open(place.real.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
      }
      place.real /= place.name;
      std::error_code error;
      const fs::path target =
          follow ? fs::read_symlink(path_of(place.folder) / place.name, error) : "";
      if (target.empty()) {
        const bool wants_folder =
            (flags_ & (form_.verb == Verb::kOpen ? O_DIRECTORY : AT_REMOVEDIR)) != 0;
        const bool may_be_file = form_.verb == Verb::kOpen || form_.verb == Verb::kUnlink;
        if (is_folder && may_be_file && !wants_folder) throw Declined{};
        return place;
      }
      path = place.real.parent_path() / target;
    }
    throw std::system_error(ELOOP, std::generic_category());
  }

  // What we cannot find, the kernel reports in its own words.
  Place find_or_decline(int folder, int path, bool follow) const {
    try {
      return find(spelled(folder, path), follow);
    } catch (const std::system_error& failure) {
      // But if another thread made a missing folder meanwhile, Landlock would refuse the change.
      const bool changes = form_.verb != Verb::kOpen || (flags_ & O_CREAT) != 0;
      if (changes && failure.code().value() == ENOENT) {
        const std::string text = call_.text(path);
        if (text.find('/') != std::string::npos && !text.starts_with("/proc/")) throw;
      }
      throw Declined{};
    }
  }

  // For a call that adds, removes or moves the name.
  Place entry(int folder, int path, bool follow = false) const {
    Place place = find_or_decline(folder, path, follow);
    // A plain folder on the way to a protected path frees no name.
    const bool is_pinned = map_.leads_to_rule(place.real) && form_.verb != Verb::kMkdir;
    if (place.name.empty() || is_pinned || map_.at(place.real) != Permission::kWrite)
      throw Declined{};
    return place;
  }

  static Descriptor hold(Place& place) {
    if (place.name.empty()) return std::move(place.folder);
    return Descriptor(
        openat(place.folder.get(), place.name.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
  }

  // Whether this only reads what Landlock allows by itself, which spares us the search. A wrong
  // yes could only make the call fail, as the kernel still judges it.
  bool kernel_reads() const {
    if ((flags_ & (O_ACCMODE | O_TRUNC | O_CREAT)) != 0) return false;
    try {
      std::string path = call_.text(form_.path);
      if (!path.starts_with('/')) {
        const int folder = form_.folder == kAbsent ? AT_FDCWD : call_.integer(form_.folder);
        const std::string link = folder == AT_FDCWD ? "cwd" : fmt::format("fd/{}", folder);
        path = fs::read_symlink(call_.proc_folder() / link).native() + '/' + path;
      }
      if (path.find("/..") != std::string::npos || !has_read_rule(path)) return false;
      open_how how{.flags = O_PATH | O_CLOEXEC, .resolve = RESOLVE_NO_SYMLINKS};
      const long found = syscall(SYS_openat2, AT_FDCWD, path.c_str(), &how, sizeof how);
      return Descriptor(static_cast<int>(found)) || errno == ENOENT;
    } catch (const std::system_error&) {
      return false;
    }
  }

  // Landlock has rules only on the map's own paths, and on the entries of their folders.
  bool has_read_rule(const fs::path& path) const {
    fs::path above;
    for (const fs::path& name : path) {
      if (name.empty() || name == ".") continue;
      above /= name;
      if (!map_.leads_to_rule(above)) break;
    }
    if (!map_.replacement(above).empty() || is_within(above, "/dev")) return false;
    for (; above.has_relative_path(); above = above.parent_path()) {
      if (calls_.landlock_.lets_read(above)) return true;
    }
    return false;
  }

  // None if it is left to the kernel, which is too usual to be thrown.
  Descriptor open_file() const {
    if ((flags_ & O_PATH) != 0 || (flags_ & O_TMPFILE) == O_TMPFILE) throw Declined{};
    if (kernel_reads()) return {};
    const bool exclusive = (flags_ & O_CREAT) != 0 && (flags_ & O_EXCL) != 0;
    const bool writes = (flags_ & (O_ACCMODE | O_TRUNC)) != 0;
    const int flags = flags_ | O_CLOEXEC | O_NOCTTY;
    Place place =
        find_or_decline(form_.folder, form_.path, (flags_ & O_NOFOLLOW) == 0 && !exclusive);
    if (const fs::path shown = map_.replacement(place.real); !shown.empty()) {
      if (writes && map_.at(shown) != Permission::kWrite) throw Declined{};
      return opened(open(shown.c_str(), flags | O_NOFOLLOW, 0600));
    }

    const Permission access = map_.at(place.real);
    const Descriptor file = hold(place);
    if (!file) {
      // The same goes for a file that appears meanwhile.
      if (errno == ENOENT && access == Permission::kWrite && (flags_ & O_CREAT) == 0)
        check(-1, "open a file");
      if (access != Permission::kWrite || (flags_ & O_CREAT) == 0 || map_.leads_to_rule(place.real))
        return {};
      return opened(openat(place.folder.get(), place.name.c_str(), flags | O_NOFOLLOW, new_mode()));
    }
    const struct stat status = status_of_open(file);
    bool allowed =
        access == Permission::kWrite && !S_ISCHR(status.st_mode) && !S_ISBLK(status.st_mode);
    if (S_ISCHR(status.st_mode)) allowed = holds_terminal(call_, place.real);
    // Landlock lets nobody list a folder that leads to a hidden one.
    if (S_ISDIR(status.st_mode) && access == Permission::kRead)
      allowed = map_.leads_to_rule(place.real);
    // The path of a deleted file is no longer the one that was protected.
    if (!allowed || status.st_nlink == 0 || S_ISLNK(status.st_mode)) return {};
    // A FIFO opens only when its other end does.
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) call_.make_way();
    return opened(open(path_of(file).c_str(), flags & ~O_NOFOLLOW, 0));
  }

  int change() const {
    const bool follow = form_.verb == Verb::kTruncate ||
                        (form_.verb == Verb::kLink && (flags_ & AT_SYMLINK_FOLLOW) != 0);
    const Place place = entry(form_.folder, form_.path, follow);
    const int folder = place.folder.get();
    const char* name = place.name.c_str();
    switch (form_.verb) {
      case Verb::kMkdir:
        return mkdirat(folder, name, new_mode());
      case Verb::kMknod:
        if (S_ISCHR(extra()) || S_ISBLK(extra())) throw Declined{};
        return mknodat(folder, name, new_mode(), 0);
      case Verb::kUnlink:
        return unlinkat(folder, name, flags_);
      case Verb::kSymlink:
        return symlinkat(call_.text(0).c_str(), folder, name);
      case Verb::kTruncate:
        return ftruncate(
            opened(openat(folder, name, O_WRONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC)).get(),
            static_cast<off_t>(call_.notice().data.args[1]));
      default:
        const Place to = entry(form_.second_folder, form_.second_path);
        return form_.verb == Verb::kLink
                   ? linkat(folder, name, to.folder.get(), to.name.c_str(), 0)
                   : renameat2(folder, name, to.folder.get(), to.name.c_str(), flags_);
    }
  }

  void change_status() const {
    Place place = find(spelled(form_.folder, form_.path), (flags_ & AT_SYMLINK_NOFOLLOW) == 0);
    const Descriptor file = hold(place);
    if (!file) return call_.finish(errno);
    const struct stat status = status_of_open(file);
    const bool is_nameless = status.st_nlink == 0 || place.real.is_relative();
    const bool is_own = map_.at(place.real) == Permission::kWrite && !S_ISCHR(status.st_mode);
    if (!is_nameless && !is_own) return call_.finish(EPERM);
    const int result = form_.verb == Verb::kChmod
                           ? chmod(path_of(file).c_str(), extra())
                           : fchownat(file.get(), "", extra(), extra(1), AT_EMPTY_PATH);
    call_.finish(result == 0 ? 0 : errno);
  }

  const FileCalls& calls_;
  const AccessMap& map_;
  const TrappedCall& call_;
  const Form& form_;
  const int flags_;
};

std::vector<SyscallRule> FileCalls::rules() const {
  std::vector<SyscallRule> rules = {
      // Each has an older way that the broker answers, to which its callers fall back.
      {SCMP_SYS(openat2), SCMP_ACT_ERRNO(ENOSYS)},
      {SCMP_SYS(ioctl), SCMP_ACT_ERRNO(ENOTTY), {argument_is(1, TIOCGPTPEER)}},
      // The broker would not hold to an agent's own rules, so it must not believe that it has any.
      {SYS_landlock_create_ruleset, SCMP_ACT_ERRNO(ENOSYS)},
  };
  // Landlock does not cover these, and an access list is one of them.
  for (const int call : {SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, kSetxattrat, SYS_removexattr,
                         SYS_lremovexattr, SYS_fremovexattr, kRemovexattrat}) {
    rules.push_back({call, SCMP_ACT_ERRNO(EOPNOTSUPP)});
  }
  for (const Form& form : kForms) {
    if (form.verb != Verb::kOpen || form.flags == kAbsent || map_.needs_broker_to_read()) {
      rules.push_back({form.call, SCMP_ACT_NOTIFY});
      continue;
    }
    for (const int flag : {O_WRONLY, O_RDWR, O_CREAT, O_DIRECTORY}) {
      rules.push_back({form.call, SCMP_ACT_NOTIFY, {argument_is(form.flags, flag, flag)}});
    }
  }
  return rules;
}

bool FileCalls::takes(int number) {
  return std::ranges::find(kForms, number, &Form::call) != std::end(kForms);
}

bool FileCalls::answer(const TrappedCall& call) const {
  const Form* form = std::ranges::find(kForms, call.number(), &Form::call);
  if (form == std::end(kForms)) return false;
  Request(*this, call, *form).answer();
  return true;
}

}  // namespace stashbase::sandbox
