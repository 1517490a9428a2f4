#include "proxy/client/interceptor.h"

#include <openssl/ssl.h>

#include "proxy/net/tls_context.h"

namespace stashbase::proxy {
namespace {

Tunnel& tunnel_of(SSL* tls) { return *static_cast<Tunnel*>(SSL_get_app_data(tls)); }

// This runs for resumed sessions too, which choose no certificate.
int note_server_name(SSL* tls, int* /*alert*/, void* /*unused*/) {
  const char* name = SSL_get_servername(tls, TLSEXT_NAMETYPE_host_name);
  tunnel_of(tls).server_name = name ? name : "";
  return SSL_TLSEXT_ERR_OK;
}

int choose_protocol(SSL* /*tls*/, const unsigned char** chosen, unsigned char* chosen_size,
                    const unsigned char* offered, unsigned offered_size, void* /*unused*/) {
  const int result = SSL_select_next_proto(const_cast<unsigned char**>(chosen), chosen_size,
                                           kProtocols, sizeof kProtocols, offered, offered_size);
  return result == OPENSSL_NPN_NEGOTIATED ? SSL_TLSEXT_ERR_OK : SSL_TLSEXT_ERR_NOACK;
}

}  // namespace

ca::Owned<SSL> Interceptor::accept(Tunnel& tunnel) {
  if (!context_) {
    context_ = new_tls_context();
    SSL_CTX* context = context_.get();
    SSL_CTX_set_tlsext_servername_callback(context, note_server_name);
    SSL_CTX_set_cert_cb(
        context,
        [](SSL* tls, void* self) {
          return static_cast<Interceptor*>(self)->choose_certificate(tls);
        },
        this);
    SSL_CTX_set_alpn_select_cb(context, choose_protocol, nullptr);
    SSL_CTX_set_mode(context, SSL_MODE_NO_AUTO_CHAIN);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(context, 1);
  }
  ca::Owned<SSL> tls(SSL_new(context_.get()));
  ca::require(tls != nullptr, "start TLS");
  SSL_set_app_data(tls.get(), &tunnel);
  SSL_set_accept_state(tls.get());
  return tls;
}

// The certificate is for the name that the client will check. If that is not the tunnel's, its
// requests are refused.
int Interceptor::choose_certificate(SSL* tls) {
  const Tunnel& tunnel = tunnel_of(tls);
  const auto named = policy::parse_authority(tunnel.server_name, 0);
  try {
    X509* leaf = authority_.leaf((named ? *named : tunnel.origin.authority).host);
    return SSL_use_cert_and_key(tls, leaf, authority_.leaf_key(), nullptr, 1);
  } catch (const std::exception&) {
    return 0;  // An exception must not cross OpenSSL's frames.
  }
}

}  // namespace stashbase::proxy
