#pragma once

#include <atomic>
#include <stop_token>
#include <string>
#include <thread>

#include "ca/authority.h"
#include "proxy/net/descriptor.h"

namespace stashbase::doctor {

// A TLS server on loopback that stands in for any host, and watches for a made-up key.
class Upstream {
 public:
  Upstream();
  ~Upstream();
  Upstream(const Upstream&) = delete;
  Upstream& operator=(const Upstream&) = delete;

  int port() const { return port_; }
  const std::string& authority_pem() const { return authority_.certificate_pem(); }
  const std::string& key() const { return key_; }

  bool saw_request() const { return saw_request_; }
  // Asks for a stop once a request has carried the key.
  std::stop_token saw_key() const { return saw_key_.get_token(); }

 private:
  void serve(const proxy::Descriptor& connection);

  ca::Authority authority_;
  ca::Owned<SSL_CTX> context_;
  std::string key_;
  proxy::Descriptor listener_;
  int port_ = 0;
  std::atomic<bool> saw_request_ = false;
  std::stop_source saw_key_;
  std::jthread thread_;
};

}  // namespace stashbase::doctor
