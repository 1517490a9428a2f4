#include "launcher/sandbox/privileges.h"

#include <grp.h>
#include <linux/capability.h>
#include <linux/keyctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdint>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {
namespace {

using CapabilitySets = std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3>;

CapabilitySets capabilities() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  CapabilitySets sets{};
  check(syscall(SYS_capget, &header, sets.data()), "read the capabilities");
  return sets;
}

void set_capabilities(const CapabilitySets& sets) {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  check(syscall(SYS_capset, &header, sets.data()), "set the capabilities");
}

bool has(int capability) { return (capabilities()[0].effective >> capability & 1U) != 0; }

}  // namespace

bool can_assume_identities() { return geteuid() == 0 && has(CAP_SETUID) && has(CAP_SETGID); }

void assume_identity(std::optional<uid_t> user, std::optional<gid_t> group) {
  if (!user && !group) return;
  check(setgroups(0, nullptr), "leave root's groups for [process] run_as_user or run_as_group");
  if (group) check(setresgid(*group, *group, *group), "become the group of [process] run_as_group");
  if (!user) return;
  const CapabilitySets kept = capabilities();
  check(prctl(PR_SET_KEEPCAPS, 1), "keep the capabilities");
  check(setresuid(*user, *user, *user), "become the user of [process] run_as_user");
  set_capabilities(kept);
}

void drop_privileges(Nesting nesting) {
  // Where keyrings are absent or filtered out, there are no keys to inherit.
  if (syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr) < 0 && errno != ENOSYS &&
      errno != EPERM) {
    check(-1, "leave the session's keyring");
  }

  // Without CAP_SETFCAP, uid 0 cannot map itself into a nested user namespace, so an agent's own
  // sandbox would not start. It lets root mark its own files, as chmod u+s does anyway.
  const bool is_root = geteuid() == 0 && nesting == Nesting::kAllowed;
  // Without CAP_SETPCAP the bounding set stays, and nothing can be gained from it after all this.
  const bool can_bound = has(CAP_SETPCAP);
  for (int capability = 0; can_bound && prctl(PR_CAPBSET_READ, capability) >= 0; ++capability) {
    if (is_root && capability == CAP_SETFCAP) continue;
    check(prctl(PR_CAPBSET_DROP, capability), "drop a capability");
  }
  const std::uint32_t kept = is_root ? 1U << CAP_SETFCAP : 0;
  set_capabilities({{{.effective = kept, .permitted = kept}}});
  check(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
}

}  // namespace stashbase::sandbox
