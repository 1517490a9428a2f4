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
  // Room for all of it at once: growing to this size by steps takes longer than reading.
  std::error_code unknown;
  const std::uintmax_t size = std::filesystem::file_size(roots_file, unknown);
  std::string room;
  if (!unknown) room.reserve(size + 1 + certificate_pem.size());
  std::ostringstream bundle(std::move(room));
  bundle << std::ifstream(roots_file).rdbuf();
  bundle.clear();
  bundle << '\n' << certificate_pem;
  return std::move(bundle).str();
}

std::optional<std::string> added_roots(std::span<const char* const> folders) {
  constexpr std::string_view kBegin = "-----BEGIN CERTIFICATE-----";
  constexpr std::string_view kEnd = "-----END CERTIFICATE-----";
  namespace fs = std::filesystem;
  std::string roots;
  for (const char* folder : folders) {
    std::error_code error;
    if (!fs::exists(folder, error)) continue;
    for (fs::recursive_directory_iterator entry(folder, error); entry != end(entry);
         entry.increment(error)) {
      if (fs::is_directory(entry->symlink_status(error))) continue;
      if (!entry->is_regular_file(error)) return std::nullopt;
      const std::string text = trust_bundle(entry->path(), "");
      std::size_t begin = text.find(kBegin);
      if (begin == std::string::npos) return std::nullopt;
      // Only the certificates: a key may lie beside them.
      for (; begin != std::string::npos; begin = text.find(kBegin, begin + 1)) {
        const std::size_t end = text.find("-----", begin + kBegin.size());
        if (end == std::string::npos || text.compare(end, kEnd.size(), kEnd) != 0)
          return std::nullopt;
        roots.append(text, begin, end + kEnd.size() - begin) += '\n';
      }
    }
    if (error) return std::nullopt;
  }
  return roots;
}

}  // namespace stashbase::ca
