#include "proxy/secrets/secret.h"

#include <openssl/crypto.h>

namespace stashbase::proxy {

Secret::~Secret() {
  if (!bytes_.empty()) OPENSSL_cleanse(bytes_.data(), bytes_.size());
}

}  // namespace stashbase::proxy
