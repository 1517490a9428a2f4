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

Verifier::Verifier(const UpstreamSettings& settings) {
  for (const auto& files : settings.client_certificates) add_identity(files);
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

void Verifier::add_identity(const UpstreamSettings::ClientCertificate& files) {
  ca::Owned<SSL_CTX> holder = new_tls_context();
  SSL_CTX_set_default_passwd_cb(holder.get(), [](char*, int, int, void*) { return -1; });
  ca::require(SSL_CTX_use_certificate_chain_file(holder.get(), files.certificate.c_str()) == 1,
              fmt::format("read {} as a PEM certificate for upstream.client_certificates",
                          policy::printable(files.certificate.string())));
  ca::require(SSL_CTX_use_PrivateKey_file(holder.get(), files.key.c_str(), SSL_FILETYPE_PEM) == 1 &&
                  SSL_CTX_check_private_key(holder.get()) == 1,
              fmt::format("read {} as that certificate's key, in PEM and without a passphrase",
                          policy::printable(files.key.string())));
  identities_.push_back({files.hosts, std::move(holder)});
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
  if (std::exchange(roots_file_loaded_, true)) return 0;
  X509_STORE* roots = X509_STORE_CTX_get0_store(chain);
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

ca::Owned<SSL> Verifier::connect_to(const policy::Authority& authority, bool offer_http2) {
  if (!context_) make_context();
  ca::Owned<SSL> tls(SSL_new(context_.get()));
  const char* host = authority.host.c_str();
  ca::require(
      tls && (policy::parse_address(host)
                  ? X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls.get()), host)
                  : SSL_set1_host(tls.get(), host) && SSL_set_tlsext_host_name(tls.get(), host)),
      "start TLS");
  SSL_set_hostflags(tls.get(), X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
  SSL_set_connect_state(tls.get());
  if (!offer_http2) SSL_set_alpn_protos(tls.get(), kHttp1Alone.data(), kHttp1Alone.size());
  for (const auto& [hosts, holder] : identities_) {
    if (std::ranges::none_of(hosts, [&](auto& pattern) { return pattern.matches(authority); }))
      continue;
    STACK_OF(X509)* chain = nullptr;
    SSL_CTX_get0_chain_certs(holder.get(), static_cast<void*>(&chain));
    SSL_use_cert_and_key(tls.get(), SSL_CTX_get0_certificate(holder.get()),
                         SSL_CTX_get0_privatekey(holder.get()), chain, 1);
    break;
  }

  const std::string key = authority.to_string();
  if (sessions_.size() < kMaxSessions || sessions_.contains(key)) {
    auto& session = sessions_[key];
    if (session) SSL_set_session(tls.get(), session.get());
    SSL_set_app_data(tls.get(), &session);
  }
  return tls;
}

}  // namespace stashbase::proxy
