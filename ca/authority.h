#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

#include "ca/openssl.h"

namespace stashbase::ca {

// Every authority's common name starts with this.
inline constexpr std::string_view kCommonName = "stashbase temporary CA";

// A certificate authority for one run. Its key is never written out, so it ends with the process.
class Authority {
 public:
  using Time = std::chrono::system_clock::time_point;

  Authority();

  const std::string& certificate_pem() const { return pem_; }
  // A certificate for a name or an IP address, valid for at least an hour from `now`. It lasts
  // until the next call.
  X509* leaf(const std::string& host, Time now = std::chrono::system_clock::now());
  // All leaves share one key: a key for each would protect nothing, as all live in this process.
  EVP_PKEY* leaf_key();

 private:
  struct Leaf {
    Owned<X509> certificate;
    Time issued;
  };

  Owned<EVP_PKEY> key_;
  Owned<X509> certificate_;
  std::string pem_;
  Owned<EVP_PKEY> leaf_key_;
  std::unordered_map<std::string, Leaf> leaves_;
};

}  // namespace stashbase::ca
