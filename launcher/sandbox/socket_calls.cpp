#include "launcher/sandbox/socket_calls.h"

#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cstring>

#include "launcher/sandbox/capture.h"
#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {
namespace {

constexpr unsigned long kOpenSocketFile = SIOCPROTOPRIVATE;  // SIOCUNIXFILE of <linux/un.h>.
constexpr int kPathOffset = offsetof(sockaddr_un, sun_path);

struct stat status_of_open(const Descriptor& file) {
  struct stat status {};
  check(fstat(file.get(), &status), "examine a descriptor");
  return status;
}

int family_of(const Descriptor& socket) {
  int family = 0;
  socklen_t size = sizeof family;
  check(getsockopt(socket.get(), SOL_SOCKET, SO_DOMAIN, &family, &size), "examine a socket");
  return family;
}

int connect_to(const Descriptor& socket, const void* address, socklen_t size) {
  return connect(socket.get(), static_cast<const sockaddr*>(address), size) == 0 ? 0 : errno;
}

}  // namespace

// Calls of every family are made here. Left to the kernel after a check, one could meet another
// socket under the same number, or another address at the same place.
int SocketCalls::connect(const TrappedCall& call, int proxy_port) {
  union {
    sockaddr_storage any;
    sockaddr_un local;
  } address{};
  const int size = call.integer(2);
  if (size < 0 || size > static_cast<int>(sizeof address)) return EINVAL;
  call.read(1, &address, size);
  const Descriptor socket = call.borrow(0);
  const int family = family_of(socket);
  // A socket that came as standard input belongs to the host's network, where this is refused.
  const Descriptor network(check(ioctl(socket.get(), SIOCGSKNS), "use a socket of the host"));

  if (const auto error = capture(socket, address.any, proxy_port)) return *error;
  if (family != AF_UNIX || address.any.ss_family != AF_UNIX || address.local.sun_path[0] == '\0') {
    return connect_to(socket, &address, size);
  }
  const char* path = address.local.sun_path;
  const Descriptor file = call.locate(std::string(path, strnlen(path, size - kPathOffset)));
  // As for a socket that nobody listens on, which lets a server replace one from an earlier run.
  if (!is_own(file)) return ECONNREFUSED;
  sockaddr_un checked{.sun_family = AF_UNIX};
  path_of(file).native().copy(checked.sun_path, sizeof checked.sun_path - 1);
  return connect_to(socket, &checked, sizeof checked);
}

void SocketCalls::note_listener(const TrappedCall& call) {
  const Descriptor socket = call.borrow(0);
  // The kernel opens the file only for a socket that was made inside the sandbox.
  Descriptor file(family_of(socket) == AF_UNIX ? ioctl(socket.get(), kOpenSocketFile) : -1);
  if (file) {
    const std::lock_guard lock(mutex_);
    if (own_files_.size() >= prune_at_) {
      std::erase_if(own_files_,
                    [](const auto& own) { return status_of_open(own.second).st_nlink == 0; });
      prune_at_ = 2 * own_files_.size() + 16;
    }
    const FileIdentity identity(status_of_open(file));
    own_files_.emplace(identity, std::move(file));
  }
}

void SocketCalls::socketpair(const TrappedCall& call) {
  const int flags = call.integer(1);
  int numbers[2];
  check(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | (flags & SOCK_NONBLOCK),
                     call.integer(2), numbers),
        "create a socket pair");
  const Descriptor ends[] = {Descriptor(numbers[0]), Descriptor(numbers[1])};
  for (const int i : {0, 1}) numbers[i] = call.give(ends[i], (flags & SOCK_CLOEXEC) != 0);
  call.write(3, numbers, sizeof numbers);
}

bool SocketCalls::is_own(const Descriptor& file) {
  const FileIdentity identity(status_of_open(file));
  const std::lock_guard lock(mutex_);
  return own_files_.contains(identity);
}

}  // namespace stashbase::sandbox
