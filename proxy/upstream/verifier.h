#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "ca/openssl.h"
#include "policy/text.h"
#include "proxy/upstream/settings.h"

namespace stashbase::proxy {

// TLS towards upstreams: always verified, and resumed where it can be.
class Verifier {
 public:
  // Throws std::runtime_error, with the fix, if a file cannot be used.
  explicit Verifier(const UpstreamSettings& settings);

  ca::Owned<SSL> connect_to(const Origin& origin, bool offer_http2);

 private:
  void make_context();
  int verify(X509_STORE_CTX* chain);
  const Identity* identity_for(const Origin& origin) const;

  const UpstreamSettings& settings_;
  ca::Owned<SSL_CTX> context_;
  std::vector<Identity> identities_;  // of settings_.client_certificates
  bool roots_file_loaded_ = false;
  // By authority. Connections point to their entry, so entries are emptied and never erased.
  policy::TextMap<ca::Owned<ssl_session_st>> sessions_;
};

}  // namespace stashbase::proxy
