#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "ca/openssl.h"
#include "policy/text.h"
#include "proxy/upstream/origin.h"

namespace stashbase::proxy {

// TLS towards upstreams: always verified, and resumed where it can be.
class Verifier {
 public:
  // Throws std::runtime_error if a file holds no certificates.
  explicit Verifier(const std::vector<std::filesystem::path>& ca_files);

  ca::Owned<SSL> connect_to(const policy::Authority& authority);

 private:
  void make_context();
  int verify(X509_STORE_CTX* chain);

  ca::Owned<SSL_CTX> context_;
  bool roots_file_loaded_ = false;
  // By authority. Connections point to their entry, so entries are emptied and never erased.
  policy::TextMap<ca::Owned<ssl_session_st>> sessions_;
};

}  // namespace stashbase::proxy
