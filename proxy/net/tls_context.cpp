#include "proxy/net/tls_context.h"

#include <openssl/ssl.h>

namespace stashbase::proxy {

ca::Owned<SSL_CTX> new_tls_context() {
  ca::Owned<SSL_CTX> context(SSL_CTX_new(TLS_method()));
  ca::require(context && SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION) &&
                  SSL_CTX_set_ciphersuites(context.get(),
                                           "TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384:"
                                           "TLS_CHACHA20_POLY1305_SHA256"),
              "set up TLS");
  SSL_CTX_set_options(context.get(), SSL_OP_NO_RENEGOTIATION | SSL_OP_CIPHER_SERVER_PREFERENCE |
                                         SSL_OP_PRIORITIZE_CHACHA);
  return context;
}

}  // namespace stashbase::proxy
