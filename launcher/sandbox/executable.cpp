#include "launcher/sandbox/executable.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/vfs.h>

#include <array>
#include <charconv>
#include <climits>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "policy/text.h"

namespace stashbase::sandbox {
namespace {

constexpr int kMostLinks = 40;  // As in the kernel.

Descriptor open_path(int folder, const char* name) {
  return Descriptor(openat(folder, name, O_PATH | O_CLOEXEC));
}

std::optional<std::string> link_target(int folder, const char* name) {
  std::array<char, PATH_MAX> text;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const ssize_t size = readlinkat(folder, name, text.data(), text.size());
  if (size < 0) return std::nullopt;
  return std::string(text.data(), size);
}

std::string name_of_open(const Descriptor& file) {
  std::string path = link_target(AT_FDCWD, path_of(file).c_str()).value_or("");
  constexpr std::string_view kDeleted = " (deleted)";
  if (path.ends_with(kDeleted)) path.resize(path.size() - kDeleted.size());
  return path.substr(path.rfind('/') + 1);
}

FileIdentity identity_of(const Descriptor& file) {
  struct stat status {};
  check(fstat(file.get(), &status), "examine a descriptor");
  return FileIdentity(status);
}

class Walk {
 public:
  Walk(const TrappedCall& call, int start, std::string_view path) : call_(call), rest_(path) {
    if (path.starts_with('/')) {
      found_.file = callers("root");
    } else {
      found_.file = start == AT_FDCWD ? callers("cwd") : call.borrow_number(start);
    }
  }

  std::optional<Executable> finish() {
    while (!rest_.empty()) {
      if (step(take_name())) continue;
      if (errno == ENOENT || errno == ENOTDIR) return std::nullopt;
      check(-1, "find a program");
    }
    if (!found_.folder) found_.names.push_back(name_of_open(found_.file));
    check(fstat(found_.file.get(), &found_.status), "examine a program");
    return std::move(found_);
  }

 private:
  Descriptor callers(const char* name) const {
    Descriptor file = open_path(AT_FDCWD, (call_.proc_folder().native() + '/' + name).c_str());
    check(file.get(), "find the caller");
    return file;
  }

  std::string take_name() {
    std::string_view rest = rest_;
    std::string name(policy::take_until(rest, '/'));
    rest_.erase(0, rest_.size() - rest.size());
    return name;
  }

  bool in_proc() const {
    struct statfs system {};
    return fstatfs(found_.file.get(), &system) == 0 && system.f_type == PROC_SUPER_MAGIC;
  }

  bool jump(Descriptor file) {
    if (!file) return false;
    found_.folder = {};
    found_.file = std::move(file);
    return true;
  }

  // A process that is not dumpable closes its fd folder even to us.
  bool enter_self() {
    if (!rest_.starts_with("fd/")) return jump(callers("."));
    take_name();
    const std::string name = take_name();
    int number = -1;
    std::from_chars(name.data(), name.data() + name.size(), number);
    return jump(call_.borrow_number(number));
  }

  // On failure, errno says why.
  bool step(const std::string& name) {
    if (name.empty() || name == ".") return true;
    if (name == ".." && identity_of(found_.file) == identity_of(callers("root"))) return true;
    if ((name == "self" || name == "thread-self") && in_proc()) return enter_self();
    if (rest_.empty()) found_.names.push_back(name);

    const int here = found_.file.get();
    const std::optional<std::string> target = link_target(here, name.c_str());
    if (!target) {
      Descriptor next = errno == EINVAL ? open_path(here, name.c_str()) : Descriptor();
      if (!next) return false;
      found_.folder = std::exchange(found_.file, std::move(next));
      return true;
    }
    if (++links_ > kMostLinks) throw std::system_error(ELOOP, std::generic_category());
    // These lead to an open file, whatever their text says.
    if (in_proc()) return jump(open_path(here, name.c_str()));
    rest_ = rest_.empty() ? *target : *target + '/' + rest_;
    return !target->starts_with('/') || jump(callers("root"));
  }

  const TrappedCall& call_;
  std::string rest_;
  Executable found_;
  int links_ = 0;
};

}  // namespace

std::string Executable::head(std::size_t size) const {
  if (!S_ISREG(status.st_mode)) return {};
  const int flags = O_RDONLY | O_CLOEXEC | O_NONBLOCK;
  const Descriptor source(open(path_of(file).c_str(), flags));
  std::string bytes(size, '\0');
  bytes.resize(std::max<ssize_t>(read(source.get(), bytes.data(), size), 0));
  return bytes;
}

std::optional<Executable> find_executable(const TrappedCall& call, int start,
                                          std::string_view path) {
  return Walk(call, start, path).finish();
}

}  // namespace stashbase::sandbox
