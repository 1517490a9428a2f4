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
    {"kernel.apparmor_restrict_unprivileged_userns", "1", "0"},
};

std::string read_setting(std::string name) {
  std::ranges::replace(name, '.', '/');
  std::string value;
  std::ifstream("/proc/sys/" + name) >> value;
  return value;
}

std::string find_fix(int error) {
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

void finish_namespaces(uid_t user, gid_t group) {
  try {
    // Only a dumpable process owns its files in /proc. Nothing hostile runs yet.
    prctl(PR_SET_DUMPABLE, 1);
    write_file("/proc/self/setgroups", "deny");
    write_file("/proc/self/uid_map", fmt::format("{0} {0} 1", user));
    write_file("/proc/self/gid_map", fmt::format("{0} {0} 1", group));
    check(unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC), "create namespaces");
    check(mount(nullptr, "/", nullptr, MS_REC | MS_SLAVE, nullptr), "detach the mounts");
    raise_loopback();
  } catch (const std::system_error& failure) {
    throw_refusal("cannot set up a user namespace", failure.code().value());
  }
}

void throw_refusal(std::string_view action, int error) {
  throw std::runtime_error(fmt::format(
      "the kernel refuses the sandbox: {} ({}). {}, or run without containment: --no-sandbox",
      action, error == ENOSPC ? "over the limit" : std::generic_category().message(error),
      find_fix(error)));
}

}  // namespace stashbase::sandbox
