#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "ca/openssl.h"

// PEM that is in memory. Failures throw std::runtime_error, which names `what`.
namespace stashbase::proxy {

// It makes no copy.
ca::Owned<BIO> reader_of(std::string_view text);
// At least one.
std::vector<ca::Owned<X509>> certificates_in(std::string_view pem, std::string_view what);
std::shared_ptr<X509_STORE> roots_in(std::string_view pem, std::string_view what);

}  // namespace stashbase::proxy
