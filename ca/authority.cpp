#include "ca/authority.h"

#include <fmt/format.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>

#include <cstdint>

namespace stashbase::ca {
namespace {

using namespace std::chrono_literals;

constexpr auto kBackdating = 24h;  // for clients whose clocks are behind
constexpr auto kAuthorityLife = 24h * 365;
constexpr auto kLeafLife = 24h;
constexpr auto kLeafRenewal = 12h;
constexpr std::size_t kMaxLeaves = 1024;
constexpr std::size_t kMaxCommonName = 64;

std::uint64_t random_number() {
  std::uint64_t number = 0;
  require(RAND_bytes(reinterpret_cast<unsigned char*>(&number), sizeof number) == 1,
          "draw a random number");
  return number;
}

Owned<EVP_PKEY> new_key() {
  Owned<EVP_PKEY> key(EVP_EC_gen("P-256"));
  require(key != nullptr, "make a key");
  return key;
}

void add_name(X509* certificate, int field, const std::string& value) {
  require(X509_NAME_add_entry_by_NID(X509_get_subject_name(certificate), field, MBSTRING_ASC,
                                     reinterpret_cast<const unsigned char*>(value.c_str()), -1, -1,
                                     0) == 1,
          "name a certificate");
}

Owned<X509> new_certificate(EVP_PKEY* key, const std::string& name, Authority::Time now,
                            std::chrono::seconds life) {
  Owned<X509> certificate(X509_new());
  X509* made = certificate.get();
  const auto at = std::chrono::system_clock::to_time_t;
  require(made && X509_set_version(made, X509_VERSION_3) &&
              ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), random_number() | 1) &&
              ASN1_TIME_set(X509_getm_notBefore(made), at(now - kBackdating)) &&
              ASN1_TIME_set(X509_getm_notAfter(made), at(now + life)) && X509_set_pubkey(made, key),
          "make a certificate");
  // The organisation keeps the subject from being empty where the name is too long to stand in it.
  add_name(made, NID_organizationName, "stashbase");
  if (name.size() <= kMaxCommonName) add_name(made, NID_commonName, name);
  return certificate;
}

void sign(X509* certificate, X509* issuer, EVP_PKEY* issuer_key,
          std::initializer_list<std::pair<int, const char*>> extensions) {
  require(X509_set_issuer_name(certificate, X509_get_subject_name(issuer)), "name an issuer");
  X509V3_CTX context{};
  X509V3_set_ctx(&context, issuer, certificate, nullptr, nullptr, 0);
  for (const auto& [id, value] : extensions) {
    X509_EXTENSION* extension = X509V3_EXT_nconf_nid(nullptr, &context, id, value);
    const bool added = extension && X509_add_ext(certificate, extension, -1);
    X509_EXTENSION_free(extension);
    require(added, "extend a certificate");
  }
  require(X509_sign(certificate, issuer_key, EVP_sha256()) > 0, "sign a certificate");
}

bool is_address(const std::string& host) {
  ASN1_OCTET_STRING* address = a2i_IPADDRESS(host.c_str());
  const bool parsed = address != nullptr;
  ASN1_OCTET_STRING_free(address);
  return parsed;
}

}  // namespace

Authority::Authority() : key_(new_key()) {
  // A name of its own keeps it apart from the authority of another run in the same trust store.
  certificate_ =
      new_certificate(key_.get(), fmt::format("{} {:016x}", kCommonName, random_number()),
                      std::chrono::system_clock::now(), kAuthorityLife);
  // No name constraints: real clients fail on them.
  sign(certificate_.get(), certificate_.get(), key_.get(),
       {{NID_basic_constraints, "critical,CA:TRUE,pathlen:0"},
        {NID_key_usage, "critical,keyCertSign,cRLSign"},
        {NID_subject_key_identifier, "hash"}});

  const Owned<BIO> text(BIO_new(BIO_s_mem()));
  require(text && PEM_write_bio_X509(text.get(), certificate_.get()), "write a certificate");
  char* bytes = nullptr;
  const long size = BIO_get_mem_data(text.get(), &bytes);
  pem_.assign(bytes, static_cast<std::size_t>(size));
}

EVP_PKEY* Authority::leaf_key() {
  if (!leaf_key_) leaf_key_ = new_key();
  return leaf_key_.get();
}

X509* Authority::leaf(const std::string& host, Time now) {
  if (const auto found = leaves_.find(host); found != leaves_.end()) {
    const auto age = now - found->second.issued;
    if (age > -kLeafRenewal && age < kLeafRenewal) return found->second.certificate.get();
  }
  if (leaves_.size() >= kMaxLeaves) leaves_.clear();

  Owned<X509> certificate = new_certificate(leaf_key(), host, now, kLeafLife);
  const std::string alternative_name = (is_address(host) ? "IP:" : "DNS:") + host;
  sign(certificate.get(), certificate_.get(), key_.get(),
       {{NID_basic_constraints, "critical,CA:FALSE"},
        {NID_key_usage, "critical,digitalSignature"},
        {NID_ext_key_usage, "serverAuth"},
        {NID_subject_alt_name, alternative_name.c_str()},
        {NID_subject_key_identifier, "hash"},
        {NID_authority_key_identifier, "keyid:always"}});
  return (leaves_[host] = {std::move(certificate), now}).certificate.get();
}

}  // namespace stashbase::ca
