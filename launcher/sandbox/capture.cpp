#include "launcher/sandbox/capture.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>

#include <cstring>

#include "proxy/capture/names.h"

namespace stashbase::sandbox {
namespace {

constexpr int kPatienceMilliseconds = 30'000;
constexpr proxy::Ipv4 kLoopback{127, 0, 0, 1};

bool is_tcp(const Descriptor& socket) {
  int protocol = 0;
  socklen_t size = sizeof protocol;
  return getsockopt(socket.get(), SOL_SOCKET, SO_PROTOCOL, &protocol, &size) == 0 &&
         protocol == IPPROTO_TCP;
}

}  // namespace

std::optional<int> capture(const Descriptor& socket, const sockaddr_storage& address,
                           int proxy_port) {
  union {
    sockaddr_storage any;
    sockaddr_in four;
    sockaddr_in6 six;
  } to{address};
  // Java reaches IPv4 addresses through IPv6 sockets.
  const bool mapped = address.ss_family == AF_INET6 && IN6_IS_ADDR_V4MAPPED(&to.six.sin6_addr);
  void* place = mapped ? static_cast<void*>(&to.six.sin6_addr.s6_addr[12]) : &to.four.sin_addr;
  proxy::Ipv4 wanted{};
  std::memcpy(wanted.data(), place, wanted.size());
  if ((!mapped && address.ss_family != AF_INET) || !proxy::is_made_up(wanted) || !is_tcp(socket))
    return std::nullopt;

  in_port_t& port = mapped ? to.six.sin6_port : to.four.sin_port;
  const std::string request =
      fmt::format("CONNECT {}:{} HTTP/1.1\r\n{}: 1\r\n\r\n", fmt::join(wanted, "."), ntohs(port),
                  proxy::kCapturedHeader);
  std::memcpy(place, kLoopback.data(), kLoopback.size());
  port = htons(static_cast<in_port_t>(proxy_port));
  if (connect(socket.get(), reinterpret_cast<sockaddr*>(&to), sizeof to) < 0 &&
      errno != EINPROGRESS)
    return errno;
  pollfd connected{socket.get(), POLLOUT};
  if (poll(&connected, 1, kPatienceMilliseconds) != 1) return ETIMEDOUT;
  return send(socket.get(), request.data(), request.size(), MSG_NOSIGNAL) < 0 ? errno : 0;
}

}  // namespace stashbase::sandbox
