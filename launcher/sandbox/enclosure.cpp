#include "launcher/sandbox/enclosure.h"

#include <fcntl.h>

#include <stdexcept>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/privileges.h"
#include "launcher/sandbox/view_calls.h"

namespace stashbase::sandbox {

namespace {

std::vector<SyscallRule> view_rules() {
  std::vector<SyscallRule> rules;
  for (const int call : view_calls()) rules.push_back({call, SCMP_ACT_NOTIFY});
  return rules;
}

}  // namespace

Enclosure::Enclosure() : filter_(view_rules()) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    struct stat status {};
    if (fstat(stream, &status) == 0 && S_ISDIR(status.st_mode)) {
      throw std::runtime_error(
          "a standard stream is a folder, which would lead out of the sandbox. Redirect from a "
          "file instead");
    }
  }
  sandbox::apply(plan_layout(backstage_));
}

void Enclosure::furnish(const Launch& launch, const Report& report) {
  for (const RuntimeFile& file : launch.files) {
    write_file(backstage_.runtime_folder() / file.name, file.content, 0644);
  }
  report_ = report;
  PathWalker walker(backstage_);
  view_.emplace(backstage_, walker, places_, launch);
  protection_.emplace(backstage_, *view_, quarantine_, report);
  protection_->start(walker, places_, launch);
  reopen_input();
  // The old current folder lies under the new mounts, and would lead round them.
  check(chdir(places_.project.c_str()), "enter, inside the sandbox,", places_.project);
}

void Enclosure::finish() {
  try {
    if (protection_) protection_->finish();
  } catch (const std::exception& failure) {
    report_({"file_unchecked",
             {},
             std::string("the protected names were not checked at the end: ") + failure.what()});
  }
}

// A file on standard input lies on a mount of the host's, where /proc/self/fd/0 would open it for
// writing. Unless the agent may write it anyway, it gets the same file from a read-only mount.
void Enclosure::reopen_input() const {
  struct stat status {};
  if (fstat(STDIN_FILENO, &status) < 0 || !S_ISREG(status.st_mode) || status.st_nlink == 0) return;
  if ((fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) != O_RDONLY) return;
  const std::filesystem::path path = std::filesystem::read_symlink("/proc/self/fd/0");
  const auto is_input = [&](const std::optional<struct stat>& other) {
    return other && FileIdentity(*other) == FileIdentity(status);
  };
  if (is_input(status_of(path)) && access(path.c_str(), W_OK) == 0) return;
  if (!is_input(backstage_.status_on_host(path))) return;
  const Descriptor file(open(backstage_.host(path).c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return;
  lseek(file.get(), lseek(STDIN_FILENO, 0, SEEK_CUR), SEEK_SET);
  check(dup2(file.get(), STDIN_FILENO), "pass on standard input");
}

Descriptor Enclosure::lock() const {
  drop_privileges();
  // The supervisor could enter a mask, which the agent cannot.
  check(chdir("."), "start in the hidden folder", places_.project);
  return filter_.install();
}

}  // namespace stashbase::sandbox
