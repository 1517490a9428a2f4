#include "ca/openssl.h"

#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include <stdexcept>

namespace stashbase::ca {

void Free::operator()(BIO* object) const { BIO_free(object); }
void Free::operator()(EVP_PKEY* object) const { EVP_PKEY_free(object); }
void Free::operator()(SSL* object) const { SSL_free(object); }
void Free::operator()(SSL_CTX* object) const { SSL_CTX_free(object); }
void Free::operator()(SSL_SESSION* object) const { SSL_SESSION_free(object); }
void Free::operator()(X509* object) const { X509_free(object); }

void require(bool succeeded, std::string_view what) {
  if (succeeded) return;
  const char* reason = ERR_reason_error_string(ERR_peek_error());
  ERR_clear_error();
  throw std::runtime_error(fmt::format("cannot {}: {}", what, reason ? reason : "unknown cause"));
}

}  // namespace stashbase::ca
