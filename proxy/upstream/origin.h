#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include "policy/host.h"

namespace stashbase::proxy {

// A server, as requests name it.
struct Origin {
  policy::Authority authority;
  bool tls = true;

  bool operator==(const Origin&) const = default;
  struct Hash {
    std::size_t operator()(const Origin& origin) const {
      return std::hash<std::string>{}(origin.authority.host) + origin.authority.port;
    }
  };
};

struct UpstreamSettings {
  // Connections for `from` go to the address `to`.
  struct Route {
    policy::Authority from;
    policy::Authority to;
  };
  std::vector<Route> routes;
  std::vector<std::filesystem::path> ca_files;  // beside the system's roots
  std::chrono::milliseconds connect_timeout = std::chrono::seconds(30);  // DNS and TLS included
  std::chrono::milliseconds idle_timeout = std::chrono::seconds(90);

  // Null if no route applies.
  const policy::Authority* route(const policy::Authority& from) const {
    for (const Route& candidate : routes) {
      if (candidate.from == from) return &candidate.to;
    }
    return nullptr;
  }
};

}  // namespace stashbase::proxy
