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
constexpr std::size_t kPathOffset = offsetof(sockaddr_un, sun_path);

int connect_to(const Descriptor& socket, const void* address, socklen_t size) {
  return connect(socket.get(), static_cast<const sockaddr*>(address), size) == 0 ? 0 : errno;
}

}  // namespace

struct stat status_of_open(const Descriptor& file) {
  struct stat status {};
  check(fstat(file.get(), &status), "examine a descriptor");
  return status;
}

int socket_option(const Descriptor& socket, int name) {
  int value = 0;
  socklen_t size = sizeof value;
  check(getsockopt(socket.get(), SOL_SOCKET, name, &value, &size), "examine a socket");
  return value;
}

SocketName::SocketName(const TrappedCall& call) : size(call.integer(2)) {
  if (size > sizeof any) throw std::system_error(EINVAL, std::generic_category());
  call.read(1, &any, size);
}

SocketName::SocketName(const Descriptor& socket) {
  check(getsockname(socket.get(), reinterpret_cast<sockaddr*>(&any), &size), "examine a socket");
}

std::string SocketName::text() const {
  if (size <= kPathOffset) return {};
  const char* path = reinterpret_cast<const char*>(&any) + kPathOffset;
  return {path, is_file() ? strnlen(path, size - kPathOffset) : size - kPathOffset};
}

int SocketName::connect(const Descriptor& socket) const { return connect_to(socket, &any, size); }

// Calls of every family are made here. Left to the kernel after a check, one could meet another
// socket under the same number, or another address at the same place.
int SocketCalls::connect(const TrappedCall& call, int proxy_port) {
  const SocketName address(call);
  const Descriptor socket = call.borrow(0);
  // A socket that came as standard input belongs to the host's network, where this is refused.
  const Descriptor network(check(ioctl(socket.get(), SIOCGSKNS), "use a socket of the host"));

  if (const auto error = capture(socket, address.any, proxy_port)) return *error;
  if (socket_option(socket, SO_DOMAIN) != AF_UNIX || !address.is_file()) {
    return address.connect(socket);
  }
  return connect_to_own(socket, call.locate(address.text()));
}

int SocketCalls::connect_to_own(const Descriptor& socket, const Descriptor& file) {
  // As for a socket that nobody listens on, which lets a server replace one from an earlier run.
  if (!is_own(file)) return ECONNREFUSED;
  sockaddr_un checked{.sun_family = AF_UNIX};
  path_of(file).native().copy(checked.sun_path, sizeof checked.sun_path - 1);
  return connect_to(socket, &checked, sizeof checked);
}

void SocketCalls::note_listener(const TrappedCall& call) {
  const Descriptor socket = call.borrow(0);
  // The kernel opens the file only for a socket that was made inside the sandbox.
  if (socket_option(socket, SO_DOMAIN) != AF_UNIX) return;
  if (Descriptor file(ioctl(socket.get(), kOpenSocketFile)); file) note_own(std::move(file));
}

void SocketCalls::note_own(Descriptor file) {
  const std::lock_guard lock(mutex_);
  if (own_files_.size() >= prune_at_) {
    std::erase_if(own_files_,
                  [](const auto& own) { return status_of_open(own.second).st_nlink == 0; });
    prune_at_ = 2 * own_files_.size() + 16;
  }
  const FileIdentity identity(status_of_open(file));
  own_files_.emplace(identity, std::move(file));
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
