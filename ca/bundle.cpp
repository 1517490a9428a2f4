#include "ca/bundle.h"

#include <openssl/x509.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace stashbase::ca {

std::filesystem::path system_roots_file() {
  const char* chosen = std::getenv(X509_get_default_cert_file_env());
  return chosen && *chosen ? chosen : X509_get_default_cert_file();
}

std::vector<std::filesystem::path> system_bundles() {
  std::vector<std::filesystem::path> found;
  for (const char* name :
       {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
        "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem", X509_get_default_cert_file()}) {
    std::error_code missing;
    const auto file = std::filesystem::canonical(name, missing);
    if (!missing && std::ranges::find(found, file) == found.end()) found.push_back(file);
  }
  return found;
}

std::string trust_bundle(const std::filesystem::path& roots_file,
                         std::string_view certificate_pem) {
  std::ostringstream bundle;
  bundle << std::ifstream(roots_file).rdbuf();
  bundle.clear();
  bundle << '\n' << certificate_pem;
  return std::move(bundle).str();
}

}  // namespace stashbase::ca
