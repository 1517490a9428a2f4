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

// Landlock can close the home folder, but not show it empty. So the agent gets another, with a link
// to each part of the real one that it may use.
void move_home(Launch& launch, const AccessMap& map, const fs::path& own_home) {
  const auto variable = std::ranges::find_if(
      launch.environment, [](const std::string& entry) { return entry.starts_with("HOME=/"); });
  if (variable == launch.environment.end()) return;
  const fs::path home = (fs::path(variable->substr(5)) / "").lexically_normal().parent_path();
  std::error_code error;
  const fs::path real_home = fs::weakly_canonical(home, error);
  if (map.at(real_home) != Permission::kNone) return;

  std::map<fs::path, fs::path> links;  // Sorted, a folder comes before what is in it.
  for (const Area& area : launch.areas) {
    const fs::path& top = is_within(area.path, home) ? home : real_home;
    if (!is_within(area.path, top) || area.path == top) continue;
    const bool is_hosts = area.kind == Area::Kind::kReadOnly || area.kind == Area::Kind::kReadWrite;
    if (is_hosts && !status_of(area.path)) continue;
    links[own_home / area.path.lexically_relative(top)] = is_hosts ? area.path : area.source;
  }
  for (const RuntimeFile& file : launch.files) {
    for (const fs::path& path : file.shown_at) {
      if (path.parent_path() == home) write_file(own_home / path.filename(), file.content);
    }
  }
  fs::path last_link;
  for (const auto& [link, target] : links) {
    if (!last_link.empty() && is_within(link, last_link)) continue;
    fs::create_directories(target.empty() ? link : link.parent_path());
    if (target.empty()) continue;
    fs::create_symlink(target, link, error);  // A masked file may have the name.
    last_link = link;
  }
  for (std::string& entry : launch.environment) {
    const std::size_t start = entry.find('=') + 1;
    const fs::path value = entry.substr(start);
    if (entry.find(':') != std::string::npos || !is_within(value, home)) continue;
    if (map.at(fs::weakly_canonical(value, error)) != Permission::kNone) continue;
    entry.replace(start, home.native().size(), own_home.native());
  }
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
      files_(map_, fs::canonical(runtime_folder) / kOwnSharedMemory),
      network_(open_ports(launch, proxy_port)) {
  if (map_.at(fs::current_path()) == Permission::kNone) {
    throw std::runtime_error("cannot start in the hidden folder " +
                             policy::printable(fs::current_path().native()));
  }
  for (const char* name : {kOwnTemporary, kOwnHome, kOwnSharedMemory}) {
    fs::create_directory(runtime_folder / name);
  }
  move_home(launch, map_, runtime_folder / kOwnHome);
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
