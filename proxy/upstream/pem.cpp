#include "proxy/upstream/pem.h"

#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/pem.h>

namespace stashbase::proxy {

ca::Owned<BIO> reader_of(std::string_view text) {
  return ca::Owned<BIO>(
      BIO_new_mem_buf(text.empty() ? "" : text.data(), static_cast<int>(text.size())));
}

std::vector<ca::Owned<X509>> certificates_in(std::string_view pem, std::string_view what) {
  const ca::Owned<BIO> reader = reader_of(pem);
  std::vector<ca::Owned<X509>> certificates;
  while (X509* next = PEM_read_bio_X509(reader.get(), nullptr, nullptr, nullptr))
    certificates.emplace_back(next);
  ca::require(!certificates.empty(), fmt::format("read {} as PEM", what));
  ERR_clear_error();
  return certificates;
}

std::shared_ptr<X509_STORE> roots_in(std::string_view pem, std::string_view what) {
  std::shared_ptr<X509_STORE> roots(X509_STORE_new(), X509_STORE_free);
  for (const auto& certificate : certificates_in(pem, what))
    ca::require(roots && X509_STORE_add_cert(roots.get(), certificate.get()) == 1, "keep a root");
  return roots;
}

}  // namespace stashbase::proxy
