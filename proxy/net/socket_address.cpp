#include "proxy/net/socket_address.h"

#include <cstring>

namespace stashbase::proxy {

SocketAddress::SocketAddress(const policy::Address& address, std::uint16_t port) {
  if (policy::is_ipv4(address)) {
    four_ = {.sin_family = AF_INET, .sin_port = htons(port)};
    std::memcpy(&four_.sin_addr, &address[address.size() - sizeof four_.sin_addr],
                sizeof four_.sin_addr);
  } else {
    six_ = {.sin6_family = AF_INET6, .sin6_port = htons(port)};
    std::memcpy(&six_.sin6_addr, address.data(), address.size());
  }
}

SocketAddress SocketAddress::loopback(int family, std::uint16_t port) {
  return {
      policy::parse_address(family == AF_INET ? "127.0.0.1" : "::1").value_or(policy::Address{}),
      port};
}

}  // namespace stashbase::proxy
