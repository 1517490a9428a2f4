#include "launcher/sandbox/landlock_enclosure.h"

#include <fcntl.h>

#include <algorithm>
#include <stdexcept>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/privileges.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

std::set<std::uint16_t> open_ports(const Launch& launch, int proxy_port) {
  std::set<std::uint16_t> ports(launch.loopback_ports.begin(), launch.loopback_ports.end());
  ports.insert(static_cast<std::uint16_t>(proxy_port));
  return ports;
}

// So that /dev/stdout and the like can be opened again, as the shell has opened them.
void allow_standard_streams(const Ruleset& rules) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    struct stat status {};
    check(fstat(stream, &status), "examine a standard stream");
    if (S_ISDIR(status.st_mode)) {
      throw std::runtime_error("a standard stream is a folder. Redirect from a file instead");
    }
    const bool writable = (fcntl(stream, F_GETFL) & O_ACCMODE) != O_RDONLY;
    rules.allow_open(stream, writable ? Ruleset::Rights::kAll : Ruleset::Rights::kRead);
  }
}

// What namespaces would keep apart, and Landlock does not.
std::vector<SyscallRule> process_rules() {
  std::vector<SyscallRule> rules = {
      stay_readable(),
      // A limit on processor time ends a process as a signal would.
      {SCMP_SYS(prlimit64),
       SCMP_ACT_ERRNO(EPERM),
       {{0, SCMP_CMP_NE, 0, 0}, {2, SCMP_CMP_NE, 0, 0}}},
  };
  for (const int call :
       {SCMP_SYS(shmget), SCMP_SYS(shmat), SCMP_SYS(shmctl), SCMP_SYS(semget), SCMP_SYS(semop),
        SCMP_SYS(semtimedop), SCMP_SYS(semctl), SCMP_SYS(msgget), SCMP_SYS(msgsnd),
        SCMP_SYS(msgrcv), SCMP_SYS(msgctl), SCMP_SYS(mq_open), SCMP_SYS(mq_unlink)}) {
    rules.push_back({call, SCMP_ACT_ERRNO(ENOSYS)});
  }
  return rules;
}

}  // namespace

LandlockEnclosure::LandlockEnclosure(Launch& launch, const fs::path& runtime_folder, int proxy_port)
    : map_(launch, runtime_folder),
      files_(map_, rules_, fs::canonical(runtime_folder) / kOwnSharedMemory),
      network_(open_ports(launch, proxy_port)) {
  if (map_.at(fs::current_path()) == Permission::kNone) {
    throw std::runtime_error("cannot start in the hidden folder " +
                             policy::printable(fs::current_path().native()));
  }
  for (const char* name : {kOwnTemporary, kOwnHome, kOwnSharedMemory}) {
    fs::create_directory(runtime_folder / name);
  }
  move_home(launch, runtime_folder / kOwnHome,
            [this](const fs::path& path) { return map_.at(path) == Permission::kNone; });
  map_.compile(rules_);
  allow_standard_streams(rules_);

  if (launch.user) {
    const auto hand_over = [&](const fs::path& path) {
      check(lchown(path.c_str(), *launch.user, launch.group.value_or(-1)), "hand over", path);
    };
    for (const auto& entry : fs::recursive_directory_iterator(runtime_folder)) hand_over(entry);
    hand_over(runtime_folder);
  }
  assume_identity(launch.user, launch.group);
  drop_privileges(Nesting::kNever);
}

Descriptor LandlockEnclosure::lock() const {
  std::vector<SyscallRule> rules = process_rules();
  std::ranges::move(files_.rules(), std::back_inserter(rules));
  std::ranges::move(network_.rules(), std::back_inserter(rules));
  const SyscallFilter filter(std::move(rules));
  rules_.enter();
  return filter.install();
}

}  // namespace stashbase::sandbox
