#include "launcher/sandbox/caller.h"

#include <sys/ioctl.h>

#include <fstream>
#include <system_error>

#include "policy/text.h"

namespace stashbase::sandbox {

std::string status_field(const TrappedCall& call, std::string_view label) {
  std::ifstream status(call.proc_folder() / "status");
  for (std::string line; std::getline(status, line);) {
    if (!line.starts_with(label)) continue;
    return std::string(policy::trimmed(std::string_view(line).substr(label.size())));
  }
  throw std::system_error(ESRCH, std::generic_category());
}

void finish_with(const TrappedCall& call, int result) {
  seccomp_notif_resp response{.id = call.notice().id, .val = result};
  ioctl(call.source(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace stashbase::sandbox
