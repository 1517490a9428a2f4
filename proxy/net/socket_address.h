#pragma once

#include <netinet/in.h>

#include <cstdint>

#include "policy/host.h"

namespace stashbase::proxy {

class SocketAddress {
 public:
  SocketAddress(const policy::Address& address, std::uint16_t port);
  static SocketAddress loopback(int family, std::uint16_t port);

  int family() const { return get()->sa_family; }
  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&six_); }
  socklen_t size() const { return family() == AF_INET ? sizeof four_ : sizeof six_; }

 private:
  union {
    sockaddr_in four_;
    sockaddr_in6 six_;
  };
};

}  // namespace stashbase::proxy
