#include "launcher/sandbox/listener.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include <stdexcept>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {

Descriptor listen_on_loopback(int& port) {
  Descriptor listener(check(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "open a socket"));
  const int on = 1;
  setsockopt(listener.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);

  sockaddr_in address{.sin_family = AF_INET,
                      .sin_port = htons(static_cast<in_port_t>(port)),
                      .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(listener.get(), generic, size) < 0 || listen(listener.get(), SOMAXCONN) < 0) {
    const std::string reason = std::generic_category().message(errno);
    throw std::runtime_error("cannot listen on 127.0.0.1:" + std::to_string(port) + ": " + reason +
                             ". Choose another port");
  }
  check(getsockname(listener.get(), generic, &size), "learn the proxy's port");
  port = ntohs(address.sin_port);
  return listener;
}

}  // namespace stashbase::sandbox
