#pragma once

#include "ca/authority.h"
#include "proxy/normalise.h"

namespace stashbase::proxy {

// TLS towards clients, with the run's CA. It resolves and dials nothing, so that a client gets as
// far as a request, which can be answered with a denial that it will show.
class Interceptor {
 public:
  explicit Interceptor(ca::Authority& authority) : authority_(authority) {}

  // The handshake fills in the tunnel's server name.
  ca::Owned<SSL> accept(Tunnel& tunnel);

 private:
  int choose_certificate(SSL* tls);

  ca::Authority& authority_;
  ca::Owned<SSL_CTX> context_;
};

}  // namespace stashbase::proxy
