#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "policy/host.h"

namespace stashbase::proxy {

class Identity;

// A server, as requests name it, and how it is spoken to.
struct Origin {
  enum class Transport {
    kTls,
    kCleartext,
    kCleartextHttp2,  // by prior knowledge, as the client spoke it
    kRaw,             // bytes that we do not read
  };
  policy::Authority authority;
  Transport transport = Transport::kTls;
  // Part of the key under which connections are pooled, so no request borrows another's.
  std::shared_ptr<const Identity> identity;

  bool tls() const { return transport == Transport::kTls; }
  std::string_view scheme() const { return tls() ? "https" : "http"; }
  bool operator==(const Origin&) const = default;
  struct Hash {
    std::size_t operator()(const Origin& origin) const {
      return std::hash<std::string>{}(origin.authority.host) + origin.authority.port;
    }
  };
};

}  // namespace stashbase::proxy
