#pragma once

#include "ca/openssl.h"

namespace stashbase::proxy {

// The protocols that we speak, in ALPN's wire format.
inline constexpr unsigned char kProtocols[] = {8, 'h', 't', 't', 'p', '/', '1', '.', '1'};

// What both sides of the proxy have in common. It is costly, so each side makes it on first use.
ca::Owned<SSL_CTX> new_tls_context();

}  // namespace stashbase::proxy
