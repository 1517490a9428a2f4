#pragma once

#include <span>

#include "ca/openssl.h"

namespace stashbase::proxy {

// The protocols that we speak, in ALPN's wire format.
inline constexpr unsigned char kProtocols[] = {2,   'h', '2', 8,   'h', 't',
                                               't', 'p', '/', '1', '.', '1'};
inline constexpr std::span<const unsigned char> kHttp1Alone = std::span(kProtocols).subspan(3);

// What both sides of the proxy have in common. It is costly, so each side makes it on first use.
ca::Owned<SSL_CTX> new_tls_context();

}  // namespace stashbase::proxy
