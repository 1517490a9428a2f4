#include "launcher/run/trust_times.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <deque>
#include <optional>

#include "launcher/run/trust_files.h"
#include "launcher/sandbox/check.h"
#include "profiles/digest.h"

namespace stashbase::launcher::trust {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxSymlinks = 40;  // As in the kernel.
constexpr std::size_t kTokenLength = 12;

Time change_time(const struct stat& status) {
  return status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec;
}

struct Step {
  fs::path path;
  struct stat status;
  Time parent_changed;
};

// Each folder and symlink that leads to `file`, then the file. Nothing if the way is broken.
std::optional<std::vector<Step>> way_to(const fs::path& file) {
  std::vector<Step> way;
  std::deque<fs::path> pending(file.begin(), file.end());
  fs::path here;
  for (int symlinks = 0; !pending.empty();) {
    const fs::path name = std::move(pending.front());
    pending.pop_front();
    if (name.empty() || name == ".") continue;
    if (name == "/" || name == "..") {
      here = name == "/" ? name : here.parent_path();
      continue;
    }
    Step step{.path = here / name};
    struct stat parent {};
    if (lstat(step.path.c_str(), &step.status) != 0 || lstat(here.c_str(), &parent) != 0) {
      return is_virtual(here) ? std::optional(way) : std::nullopt;  // A pipe has no name.
    }
    step.parent_changed = change_time(parent);
    if (!is_virtual(step.path)) way.push_back(step);
    if (!S_ISLNK(step.status.st_mode)) {
      here = step.path;
      continue;
    }
    std::error_code error;
    const fs::path target = fs::read_symlink(step.path, error);
    if (error || ++symlinks > kMaxSymlinks) return std::nullopt;
    pending.insert(pending.begin(), target.begin(), target.end());
  }
  return way;
}

bool still_holds(const Step& step, std::string_view text) {
  const proxy::Descriptor file = open_to_read(step.path);
  struct stat now {};
  return read_regular(file, text.size()) == text && fstat(file.get(), &now) == 0 &&
         now.st_ino == step.status.st_ino && change_time(now) == change_time(step.status);
}

}  // namespace

bool is_virtual(const fs::path& path) {
  const std::string name = path.native() + '/';
  return name.starts_with("/proc/") ||
         (name.starts_with("/dev/") && !name.starts_with("/dev/shm/"));
}

Time time_in(std::string_view text) {
  Time time = 0;
  std::from_chars(text.data(), text.data() + text.size(), time);
  return time;
}

Time change_time(const proxy::Descriptor& file) {
  struct stat status {};
  sandbox::check(fstat(file.get(), &status), "read the trust store's clock");
  return change_time(status);
}

Time file_clock(const proxy::Descriptor& own) {
  // A file whose times were just read gets a fine-grained stamp, where the kernel has those.
  change_time(own);
  sandbox::check(futimens(own.get(), nullptr), "read the trust store's clock");
  return change_time(own);
}

void wait_past(Time time, const proxy::Descriptor& own) {
  // The longest tick is 10 ms. A file system that counts in seconds is not waited for.
  for (int naps = 0; naps < 100 && file_clock(own) <= time; ++naps) usleep(100);
}

std::string folder_token(const fs::path& folder) {
  struct statx status {};
  if (statx(AT_FDCWD, folder.c_str(), 0, STATX_INO | STATX_BTIME, &status) != 0) return "";
  // An inode's number is used again as soon as it is free.
  return profiles::sha256(fmt::format("{} {} {} {}", status.stx_ino, status.stx_btime.tv_sec,
                                      status.stx_btime.tv_nsec, folder.native()))
      .substr(0, kTokenLength);
}

bool placed_during(std::span<const Period> periods, const fs::path& file, std::string_view text) {
  if (periods.empty()) return false;
  const auto way = way_to(file);
  if (!way) return true;
  if (way->empty()) return false;
  const Step& last = way->back();
  if (S_ISREG(last.status.st_mode) && !still_holds(last, text)) return true;

  return std::ranges::any_of(*way, [&](const Step& step) {
    const Time changed = change_time(step.status);
    return std::ranges::any_of(periods, [&](const Period& period) {
      if (changed <= period.after || changed > period.until) return false;
      if (!S_ISDIR(step.status.st_mode)) return true;
      // A folder's time also moves with its entries. It can have been swapped in only if its parent
      // changed too, and that matters only for a file that nobody has saved since.
      return step.parent_changed > period.after && change_time(last.status) <= period.after &&
             period.folders.find(folder_token(step.path)) == std::string::npos;
    });
  });
}

}  // namespace stashbase::launcher::trust
