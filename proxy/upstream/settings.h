#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "proxy/upstream/gateway.h"
#include "proxy/upstream/origin.h"

namespace stashbase::proxy {

struct UpstreamSettings {
  // Connections for `from` go to the address `to`.
  struct Route {
    policy::Authority from;
    policy::Authority to;
  };
  struct ClientCertificate {
    std::vector<policy::HostPattern> hosts;
    std::filesystem::path certificate;
    std::filesystem::path key;
  };

  std::vector<Route> routes;
  std::vector<std::filesystem::path> ca_files;  // beside the system's roots
  std::vector<ClientCertificate> client_certificates;
  std::optional<Gateway> gateway;
  std::optional<Gateway> cleartext_gateway;
  std::string no_proxy;
  std::chrono::milliseconds connect_timeout = std::chrono::seconds(30);  // DNS and TLS included
  std::chrono::milliseconds idle_timeout = std::chrono::seconds(90);

  // Each is null if none applies.
  const policy::Authority* route(const policy::Authority& from) const;
  const Gateway* gateway_to(const Origin& origin) const;
};

}  // namespace stashbase::proxy
