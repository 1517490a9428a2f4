#include "ca/authority.h"

#include <gmock/gmock.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <fstream>

#include "ca/bundle.h"

namespace stashbase::ca {
namespace {

using namespace std::chrono_literals;

// As a strict client would judge `leaf` as a server's, with `authority` as its only root.
std::string verify(const Authority& authority, X509* leaf, const std::string& host) {
  const Owned<BIO> pem(BIO_new_mem_buf(authority.certificate_pem().c_str(), -1));
  const Owned<X509> root(PEM_read_bio_X509(pem.get(), nullptr, nullptr, nullptr));
  X509_STORE* store = X509_STORE_new();
  X509_STORE_add_cert(store, root.get());
  X509_STORE_set_flags(store, X509_V_FLAG_X509_STRICT);
  X509_STORE_set_purpose(store, X509_PURPOSE_SSL_SERVER);
  if (!X509_VERIFY_PARAM_set1_ip_asc(X509_STORE_get0_param(store), host.c_str())) {
    X509_VERIFY_PARAM_set1_host(X509_STORE_get0_param(store), host.c_str(), 0);
  }
  X509_STORE_CTX* context = X509_STORE_CTX_new();
  X509_STORE_CTX_init(context, store, leaf, nullptr);
  X509_verify_cert(context);
  const int result = X509_STORE_CTX_get_error(context);
  X509_STORE_CTX_free(context);
  X509_STORE_free(store);
  return X509_verify_cert_error_string(result);
}

TEST(Authority, LeavesPassStrictVerification) {
  Authority authority;
  for (const std::string& host :
       {std::string("api.test"), std::string("10.0.0.1"), std::string("::1"),
        std::string(60, 'a') + "." + std::string(60, 'b') + ".test"}) {
    EXPECT_EQ(verify(authority, authority.leaf(host), host), "ok") << host;
  }
}

TEST(Authority, ALeafIsGoodOnlyForItsHostAndItsRun) {
  Authority authority;
  EXPECT_EQ(verify(authority, authority.leaf("a.test"), "b.test"), "hostname mismatch");
  EXPECT_NE(verify(Authority(), authority.leaf("a.test"), "a.test"), "ok");
}

TEST(Authority, CachesLeavesAndRenewsThemBeforeTheyExpire) {
  Authority authority;
  const auto now = std::chrono::system_clock::now();
  const Owned<X509> old(X509_dup(authority.leaf("a.test", now - 25h)));
  EXPECT_EQ(X509_cmp(old.get(), authority.leaf("a.test", now - 24h)), 0);
  EXPECT_EQ(verify(authority, old.get(), "a.test"), "certificate has expired");
  EXPECT_EQ(verify(authority, authority.leaf("a.test", now), "a.test"), "ok");
}

TEST(Bundle, HoldsTheAuthorityEvenWithoutSystemRoots) {
  const Authority authority;
  EXPECT_THAT(trust_bundle("/nonexistent", authority.certificate_pem()),
              testing::AllOf(testing::EndsWith(authority.certificate_pem()),
                             testing::Not(testing::HasSubstr("PRIVATE"))));
}

TEST(Bundle, TakesOnlyCertificatesFromTheAddedRootsAndGivesUpOnOtherForms) {
  namespace fs = std::filesystem;
  std::string folder = testing::TempDir() + "anchors-XXXXXX";
  ASSERT_NE(mkdtemp(folder.data()), nullptr);
  const char* folders[] = {"/nonexistent", folder.c_str()};
  EXPECT_EQ(added_roots(folders), "");

  const std::string pem = Authority().certificate_pem();
  fs::create_directory(folder + "/team");
  std::ofstream(folder + "/team/dev.crt") << pem << "-----BEGIN PRIVATE KEY-----\n" << pem;
  EXPECT_EQ(added_roots(folders), pem + pem);

  std::ofstream(folder + "/binary.der") << "0\x82";
  EXPECT_EQ(added_roots(folders), std::nullopt);
  fs::remove_all(folder);
}

}  // namespace
}  // namespace stashbase::ca
