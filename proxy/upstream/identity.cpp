#include "proxy/upstream/identity.h"

#include <fmt/core.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include "policy/text.h"
#include "proxy/net/tls_context.h"
#include "proxy/upstream/pem.h"

namespace stashbase::proxy {
namespace {

int no_passphrase(char*, int, int, void*) { return -1; }

}  // namespace

Identity::Identity() : holder_(new_tls_context()) {}

Identity Identity::from_files(const std::string& certificate, const std::string& key) {
  Identity identity;
  SSL_CTX* holder = identity.holder_.get();
  SSL_CTX_set_default_passwd_cb(holder, no_passphrase);
  ca::require(SSL_CTX_use_certificate_chain_file(holder, certificate.c_str()) == 1,
              fmt::format("read {} as a PEM certificate for upstream.client_certificates",
                          policy::printable(certificate)));
  ca::require(SSL_CTX_use_PrivateKey_file(holder, key.c_str(), SSL_FILETYPE_PEM) == 1 &&
                  SSL_CTX_check_private_key(holder) == 1,
              fmt::format("read {} as that certificate's key, in PEM and without a passphrase",
                          policy::printable(key)));
  return identity;
}

Identity Identity::from_pem(std::string_view certificate, const Secret& key) {
  Identity identity;
  SSL_CTX* holder = identity.holder_.get();
  const auto chain = certificates_in(certificate, "the client certificate");
  ca::require(SSL_CTX_use_certificate(holder, chain.front().get()) == 1,
              "use the client certificate");
  for (std::size_t i = 1; i < chain.size(); ++i) SSL_CTX_add1_chain_cert(holder, chain[i].get());
  const ca::Owned<EVP_PKEY> parsed(
      PEM_read_bio_PrivateKey(reader_of(key.reveal()).get(), nullptr, no_passphrase, nullptr));
  ca::require(parsed && SSL_CTX_use_PrivateKey(holder, parsed.get()) == 1 &&
                  SSL_CTX_check_private_key(holder) == 1,
              "read the client certificate's key, in PEM and without a passphrase");
  return identity;
}

void Identity::present(SSL& tls) const {
  STACK_OF(X509)* chain = nullptr;
  SSL_CTX_get0_chain_certs(holder_.get(), static_cast<void*>(&chain));
  SSL_use_cert_and_key(&tls, SSL_CTX_get0_certificate(holder_.get()),
                       SSL_CTX_get0_privatekey(holder_.get()), chain, 1);
}

}  // namespace stashbase::proxy
