#include "proxy/upstream/verifier.h"

#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <utility>

#include "ca/bundle.h"
#include "proxy/net/tls_context.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kMaxSessions = 1024;

int keep_session(SSL* tls, SSL_SESSION* session) {
  auto* place = static_cast<ca::Owned<SSL_SESSION>*>(SSL_get_app_data(tls));
  if (place) place->reset(session);
  return place ? 1 : 0;
}

}  // namespace

Verifier::Verifier(const UpstreamSettings& settings) : settings_(settings) {
  for (const auto& files : settings.client_certificates)
    identities_.push_back(Identity::from_files(files.certificate, files.key));
  for (const auto& file : settings.ca_files) {
    if (!context_) make_context();
    if (SSL_CTX_load_verify_file(context_.get(), file.c_str()) != 1) {
      ERR_clear_error();
      throw std::runtime_error(fmt::format(
          "upstream.ca_files: {} {}", policy::printable(file.string()),
          std::filesystem::exists(file)
              ? "is not readable as PEM certificates: convert DER with `openssl x509 -inform der`"
              : "does not exist: correct the path, which starts at the working folder"));
    }
  }
}

void Verifier::make_context() {
  context_ = new_tls_context();
  SSL_CTX* context = context_.get();
  SSL_CTX_set_verify(context, SSL_VERIFY_PEER, nullptr);
  SSL_CTX_set_default_verify_dir(context);
  SSL_CTX_set_cert_verify_callback(
      context,
      [](X509_STORE_CTX* chain, void* self) { return static_cast<Verifier*>(self)->verify(chain); },
      this);
  SSL_CTX_set_alpn_protos(context, kProtocols, sizeof kProtocols);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_CLIENT | SSL_SESS_CACHE_NO_INTERNAL);
  SSL_CTX_sess_set_new_cb(context, keep_session);
}

// Parsing the file of all roots takes tens of milliseconds, while the system's hashed folder yields
// just the root that is needed. So the file is read only when a chain fails without it.
int Verifier::verify(X509_STORE_CTX* chain) {
  if (X509_verify_cert(chain) == 1) return 1;
  X509_STORE* roots = X509_STORE_CTX_get0_store(chain);
  const bool own_roots = roots != SSL_CTX_get_cert_store(context_.get());
  if (own_roots || std::exchange(roots_file_loaded_, true)) return 0;
  X509_STORE_load_file(roots, ca::system_roots_file().c_str());
  ERR_clear_error();

  const std::unique_ptr<X509_STORE_CTX, decltype(&X509_STORE_CTX_free)> again(X509_STORE_CTX_new(),
                                                                              X509_STORE_CTX_free);
  if (!again ||
      !X509_STORE_CTX_init(again.get(), roots, X509_STORE_CTX_get0_cert(chain),
                           X509_STORE_CTX_get0_untrusted(chain)) ||
      !X509_VERIFY_PARAM_set1(X509_STORE_CTX_get0_param(again.get()),
                              X509_STORE_CTX_get0_param(chain))) {
    return 0;
  }
  const bool verified = X509_verify_cert(again.get()) == 1;
  X509_STORE_CTX_set_error(chain, X509_STORE_CTX_get_error(again.get()));
  return verified ? 1 : 0;
}

const Identity* Verifier::identity_for(const Origin& origin) const {
  if (origin.identity) return origin.identity.get();
  for (std::size_t i = 0; i < identities_.size(); ++i) {
    if (std::ranges::any_of(settings_.client_certificates[i].hosts,
                            [&](auto& pattern) { return pattern.matches(origin.authority); }))
      return &identities_[i];
  }
  return nullptr;
}

ca::Owned<SSL> Verifier::connect_to(const Origin& origin, bool offer_http2) {
  const policy::Authority& authority = origin.authority;
  const UpstreamSettings::Server* server = settings_.server(authority);
  if (!context_) make_context();
  ca::Owned<SSL> tls(SSL_new(context_.get()));
  const char* host = (server && !server->name.empty() ? server->name : authority.host).c_str();
  ca::require(
      tls && (policy::parse_address(host)
                  ? X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls.get()), host)
                  : SSL_set1_host(tls.get(), host) && SSL_set_tlsext_host_name(tls.get(), host)),
      "start TLS");
  SSL_set_hostflags(tls.get(), X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
  SSL_set_connect_state(tls.get());
  if (!offer_http2) SSL_set_alpn_protos(tls.get(), kHttp1Alone.data(), kHttp1Alone.size());
  if (server && server->roots) {
    ca::require(SSL_set1_verify_cert_store(tls.get(), server->roots.get()) == 1, "start TLS");
    // A cluster's CA is often an intermediate one.
    X509_VERIFY_PARAM_set_flags(SSL_get0_param(tls.get()), X509_V_FLAG_PARTIAL_CHAIN);
  }
  if (const Identity* identity = identity_for(origin)) identity->present(*tls);
  // Whoever resumes a session is taken for the client that began it.
  if (origin.identity) return tls;

  const std::string key = authority.to_string();
  if (sessions_.size() < kMaxSessions || sessions_.contains(key)) {
    auto& session = sessions_[key];
    if (session) SSL_set_session(tls.get(), session.get());
    SSL_set_app_data(tls.get(), &session);
  }
  return tls;
}

}  // namespace stashbase::proxy
