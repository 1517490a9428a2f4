#include "launcher/sandbox/privileges.h"

#include <linux/capability.h>
#include <linux/keyctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {

void drop_privileges() {
  // Where keyrings are absent or filtered out, there are no keys to inherit.
  if (syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr) < 0 && errno != ENOSYS &&
      errno != EPERM) {
    check(-1, "leave the session's keyring");
  }

  // Without CAP_SETFCAP, uid 0 cannot map itself into a nested user namespace, so an agent's own
  // sandbox would not start. It lets root mark its own files, as chmod u+s does anyway.
  const bool is_root = geteuid() == 0;
  for (int capability = 0; prctl(PR_CAPBSET_READ, capability) >= 0; ++capability) {
    if (is_root && capability == CAP_SETFCAP) continue;
    check(prctl(PR_CAPBSET_DROP, capability), "drop a capability");
  }
  const std::uint32_t kept = is_root ? 1U << CAP_SETFCAP : 0;
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {{.effective = kept, .permitted = kept}};
  check(syscall(SYS_capset, &header, sets), "drop the capabilities");
  check(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
}

}  // namespace stashbase::sandbox
