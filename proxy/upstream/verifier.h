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

  ca::Owned<SSL> connect_to(const policy::Authority& authority, bool offer_http2);

 private:
  struct Identity {
    std::vector<policy::HostPattern> hosts;
    ca::Owned<SSL_CTX> holder;  // of its certificate, chain and key
  };
  void add_identity(const UpstreamSettings::ClientCertificate& files);
  void make_context();
  int verify(X509_STORE_CTX* chain);

  ca::Owned<SSL_CTX> context_;
  std::vector<Identity> identities_;
  bool roots_file_loaded_ = false;
  // By authority. Connections point to their entry, so entries are emptied and never erased.
  policy::TextMap<ca::Owned<ssl_session_st>> sessions_;
};

}  // namespace stashbase::proxy
