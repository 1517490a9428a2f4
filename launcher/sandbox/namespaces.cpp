#include "launcher/sandbox/namespaces.h"

#include <fmt/core.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <stdexcept>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/landlock.h"
#include "launcher/sandbox/privileges.h"

namespace stashbase::sandbox {
namespace {

// The settings by which distributions turn unprivileged user namespaces off.
struct Switch {
  std::string_view name;
  std::string_view refusing;
  std::string_view allowing;
};
constexpr Switch kSwitches[] = {
    {"user.max_user_namespaces", "0", "15000"},
    {"kernel.unprivileged_userns_clone", "0", "1"},
};

std::string read_setting(std::string name) {
  std::ranges::replace(name, '.', '/');
  std::string value;
  std::ifstream("/proc/sys/" + name) >> value;
  return value;
}

// There the filter is what refuses, and the settings in sight are the host's.
bool in_filtered_container() {
  return prctl(PR_GET_SECCOMP) > 0 &&
         (access("/.dockerenv", F_OK) == 0 || access("/run/.containerenv", F_OK) == 0);
}

// The profile of packaging/apparmor, in one line, for a program that was copied here alone.
std::string apparmor_fix() {
  std::error_code ignored;
  std::string program = std::filesystem::read_symlink("/proc/self/exe", ignored);
  if (program.empty() || program != policy::printable(program) ||
      program.find_first_of("'\"\\*?[]{}^@") != std::string::npos) {
    program = "/path/to/stashbase";
  }
  return fmt::format(
      "AppArmor limits user namespaces, as on Ubuntu since 23.10: lift that for this program with "
      "`echo 'abi <abi/4.0>, profile stashbase \"{}\" flags=(unconfined) {{ userns, }}' | "
      "sudo tee /etc/apparmor.d/stashbase && sudo apparmor_parser -r /etc/apparmor.d/stashbase`",
      program);
}

std::string find_fix(int error) {
  if (read_setting("kernel.apparmor_restrict_unprivileged_userns") == "1" &&
      !in_filtered_container()) {
    return apparmor_fix();
  }
  for (const auto& [name, refusing, allowing] : kSwitches) {
    if (read_setting(std::string(name)) == refusing) {
      return fmt::format("Allow user namespaces with `sudo sysctl -w {}={}`", name, allowing);
    }
  }
  if (error == ENOSPC) return "Raise the limits that `sysctl user` lists for user namespaces";
  return "It needs Linux 5.14 or later with user namespaces. Start a container with "
         "`--security-opt seccomp=unconfined --security-opt apparmor=unconfined "
         "--security-opt systempaths=unconfined`";
}

void raise_loopback() {
  const Descriptor control(check(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0), "open a socket"));
  ifreq request{};
  std::ranges::copy("lo", request.ifr_name);
  request.ifr_flags = IFF_UP | IFF_LOOPBACK | IFF_RUNNING;
  check(ioctl(control.get(), SIOCSIFFLAGS, &request), "raise the loopback interface");
}

}  // namespace

pid_t fork_into_namespaces() {
  // fork() and unshare() would take a second process to reach the new PID namespace.
  const long child = syscall(SYS_clone, CLONE_NEWUSER | CLONE_NEWPID | SIGCHLD, 0L, 0L, 0L, 0L);
  if (child < 0) throw_refusal("cannot create a user namespace", errno);
  return static_cast<pid_t>(child);
}

Identities::Identities() : user_(geteuid()), group_(getegid()), has_all_(can_assume_identities()) {
  if (has_all_) mapped_ = Channel::open();
}

void Identities::map_from_parent(pid_t child) const {
  if (!has_all_) return;
  try {
    for (const std::string name : {"uid_map", "gid_map"}) {
      std::ifstream own("/proc/self/" + name);
      std::string same;
      for (std::string first, outer, count; own >> first >> outer >> count;) {
        same += fmt::format("{0} {0} {1}\n", first, count);
      }
      write_file(fmt::format("/proc/{}/{}", child, name), same);
    }
  } catch (const std::system_error& failure) {
    kill(child, SIGKILL);
    throw_refusal("cannot set up a user namespace", failure.code().value());
  }
  mapped_.first.send(Message::Type::kLaunch);
}

void Identities::map_in_child() {
  if (has_all_) {
    mapped_.first.close();
    mapped_.second.expect(Message::Type::kLaunch);
    return mapped_.second.close();
  }
  try {
    // Only a dumpable process owns its files in /proc. Nothing hostile runs yet.
    prctl(PR_SET_DUMPABLE, 1);
    write_file("/proc/self/setgroups", "deny");
    write_file("/proc/self/uid_map", fmt::format("{0} {0} 1", user_));
    write_file("/proc/self/gid_map", fmt::format("{0} {0} 1", group_));
  } catch (const std::system_error& failure) {
    throw_refusal("cannot set up a user namespace", failure.code().value());
  }
}

void finish_namespaces() {
  try {
    check(unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC), "create namespaces");
    check(mount(nullptr, "/", nullptr, MS_REC | MS_SLAVE, nullptr), "detach the mounts");
    raise_loopback();
  } catch (const std::system_error& failure) {
    throw_refusal("cannot set up a user namespace", failure.code().value());
  }
}

void throw_refusal(std::string_view action, int error) {
  throw std::runtime_error(fmt::format(
      "the kernel refuses the sandbox: {} ({}). {}, or {}run without containment: --no-sandbox",
      action, error == ENOSPC ? "over the limit" : std::generic_category().message(error),
      find_fix(error),
      landlock_version() >= kLandlockWithFiles
          ? "accept fewer protections with `--backend landlock`, or "
          : ""));
}

}  // namespace stashbase::sandbox
