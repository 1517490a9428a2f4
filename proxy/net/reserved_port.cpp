#include "proxy/net/reserved_port.h"

#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cerrno>
#include <stdexcept>
#include <system_error>

namespace stashbase::proxy {
namespace {

// A reservation is a socket's name, so it ends with its process. On Linux the name is abstract:
// like the port, it belongs to the network namespace, and depends on no folder or variable.
class Name {
 public:
  explicit Name(std::uint16_t port) {
    address_.sun_family = AF_UNIX;
#ifdef __APPLE__
    const std::string text = fmt::format("/private/tmp/stashbase-{}-port-{}", geteuid(), port);
#else
    const std::string text = '\0' + fmt::format("stashbase-port-{}", port);
#endif
    text.copy(address_.sun_path, text.size());
  }

  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&address_); }
  void remove_file() const {
    if (address_.sun_path[0] != '\0') unlink(address_.sun_path);
  }

 private:
  sockaddr_un address_{};
};

Descriptor datagram_socket() { return Descriptor(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)); }

}  // namespace

Descriptor reserve_port(std::uint16_t port) {
  const Name name(port);
  if (!is_reserved_port(port)) name.remove_file();
  Descriptor made = datagram_socket();
  if (made && bind(made.get(), name.get(), sizeof(sockaddr_un)) == 0) return made;
  throw std::runtime_error(fmt::format("cannot close port {} to agents: {}. Choose another port.",
                                       port, std::generic_category().message(errno)));
}

bool is_reserved_port(std::uint16_t port) {
  const Descriptor probe = datagram_socket();
  return !probe || connect(probe.get(), Name(port).get(), sizeof(sockaddr_un)) == 0 ||
         (errno != ECONNREFUSED && errno != ENOENT);
}

}  // namespace stashbase::proxy
