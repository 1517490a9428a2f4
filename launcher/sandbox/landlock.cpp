#include "launcher/sandbox/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {
namespace {

// What follows is newer than the kernel headers of Debian 12.
struct Handled {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};
constexpr int kLandlockWithNetwork = 4;
constexpr std::uint64_t kTruncate = 1U << 14;
constexpr std::uint64_t kConnectTcp = 1U << 1;
constexpr std::uint64_t kAbstractSocketsAndSignals = 0b11;

constexpr std::uint64_t kEveryRight = (kTruncate << 1) - 1;
constexpr std::uint64_t kReading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kRightsOfFiles = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                         LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

Descriptor create(const Handled& handled) {
  return Descriptor(static_cast<int>(check(
      syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "create Landlock rules")));
}

void restrict_to(const Descriptor& rules) {
  check(syscall(SYS_landlock_restrict_self, rules.get(), 0), "apply the Landlock rules");
}

}  // namespace

int landlock_version() {
  return static_cast<int>(std::max(
      0L, syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
}

void enter_landlock_scopes() {
  if (landlock_version() < kLandlockWithScopes) return;
  restrict_to(create({.scopes = kAbstractSocketsAndSignals}));
}

Ruleset::Ruleset()
    : rules_(create({.files = kEveryRight,
                     .network = version_ >= kLandlockWithNetwork ? kConnectTcp : 0,
                     .scopes = version_ >= kLandlockWithScopes ? kAbstractSocketsAndSignals : 0})) {
}

void Ruleset::allow(const std::filesystem::path& path, Rights rights) const {
  const Descriptor file(open(path.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
  if (file) allow_open(file.get(), rights);
}

void Ruleset::allow_open(int file, Rights rights) const {
  struct stat status {};
  check(fstat(file, &status), "examine a descriptor");
  landlock_path_beneath_attr rule{.allowed_access = kEveryRight, .parent_fd = file};
  if (rights == Rights::kRead) rule.allowed_access = kReading;
  if (rights == Rights::kSockets) rule.allowed_access = LANDLOCK_ACCESS_FS_MAKE_SOCK;
  if (!S_ISDIR(status.st_mode)) rule.allowed_access &= kRightsOfFiles;
  if (S_ISLNK(status.st_mode) || rule.allowed_access == 0) return;
  // Pipes and sockets need no rule, and take none.
  const long added =
      syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  if (added < 0 && errno == EBADFD) return;
  check(added, "add a Landlock rule");
  if (rights != Rights::kSockets) readable_.emplace(status.st_dev, status.st_ino);
}

bool Ruleset::lets_read(const std::filesystem::path& path) const {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && readable_.contains({status.st_dev, status.st_ino});
}

void Ruleset::enter() const { restrict_to(rules_); }

}  // namespace stashbase::sandbox
