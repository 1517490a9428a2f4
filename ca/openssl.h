#pragma once

#include <openssl/types.h>

#include <memory>
#include <string_view>

struct ssl_session_st;

namespace stashbase::ca {

struct Free {
  void operator()(BIO* object) const;
  void operator()(EVP_PKEY* object) const;
  void operator()(SSL* object) const;
  void operator()(SSL_CTX* object) const;
  void operator()(ssl_session_st* object) const;
  void operator()(X509* object) const;
};
template <typename Object>
using Owned = std::unique_ptr<Object, Free>;

// Throws std::runtime_error, with OpenSSL's reason, unless `succeeded`.
void require(bool succeeded, std::string_view what);

}  // namespace stashbase::ca
