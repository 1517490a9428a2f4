#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "proxy/http/message.h"
#include "proxy/upstream/gateway.h"
#include "proxy/upstream/identity.h"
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
  // A server for which a login brings its own way to connect.
  struct Server {
    policy::Authority authority;
    std::shared_ptr<X509_STORE> roots;  // if set, trusted in place of all others
    std::string name;                   // if set, the one in its certificate
    std::optional<Gateway> gateway;
    std::size_t secret = 0;  // the login's, in Policy::secrets()
    std::shared_ptr<const LoginIdentity> login;
  };

  std::vector<Route> routes;
  std::vector<std::filesystem::path> ca_files;  // beside the system's roots
  std::vector<ClientCertificate> client_certificates;
  std::vector<Server> servers;
  std::optional<Gateway> gateway;
  std::optional<Gateway> cleartext_gateway;
  std::string no_proxy;
  std::chrono::milliseconds connect_timeout = std::chrono::seconds(30);  // DNS and TLS included
  std::chrono::milliseconds idle_timeout = std::chrono::seconds(90);

  // Each is null if none applies.
  const policy::Authority* route(const policy::Authority& from) const;
  const Gateway* gateway_to(const Origin& origin) const;
  const Server* server(const policy::Authority& authority) const;

  // For an allowed request that carried the placeholders of `secrets`: chooses the identity of its
  // connection, and takes out the header of a login that has no token.
  void identify(Origin& origin, const std::vector<std::size_t>& secrets, Fields& fields) const;
};

}  // namespace stashbase::proxy
