#pragma once

#include <string_view>

#include "policy/host.h"
#include "proxy/secrets/secret.h"

namespace stashbase::proxy {

// A proxy of the user's network, through which upstreams are reached.
struct Gateway {
  policy::Authority address;
  Secret authorization;  // the value of Proxy-Authorization, or empty

  // Reads [http://][user:password@]host[:port]. Throws std::invalid_argument with the fix, and with
  // nothing of the text.
  static Gateway parse(std::string_view url);
};

// Whether a value of NO_PROXY names this destination: by "*", a domain, an address or a range, each
// with an optional port.
bool bypasses(std::string_view no_proxy, const policy::Authority& destination);

}  // namespace stashbase::proxy
