#pragma once

#include <string>
#include <string_view>

#include "policy/text.h"
#include "proxy/secrets/secret.h"

// An AWS key, and the hashes of Signature Version 4.
namespace stashbase::proxy::aws {

// The three parts travel as one secret, so that a renewal replaces them at once.
struct Key {
  std::string_view id;
  std::string_view secret;
  std::string_view token;  // empty unless the key is temporary

  static Key in(const Secret& packed);
  // No part may hold a space.
  Secret packed() const;
};

std::string sha256_hex(std::string_view bytes);
// "61 62 63", as S3's errors repeat what was signed.
std::string as_listed_bytes(std::string_view text);

// Signs for one day, region and service.
class Signer {
 public:
  // `scope` is DAY/REGION/SERVICE/aws4_request, and `time` is such as 20260131T235959Z.
  Signer(Secret signing_key, std::string scope, std::string time)
      : signing_key_(std::move(signing_key)), scope_(std::move(scope)), time_(std::move(time)) {}

  // `kind` ends the algorithm's name: "" for a request, "-PAYLOAD" or "-TRAILER" within its body.
  std::string sign(std::string_view kind, std::string_view hashes) const;

 private:
  Secret signing_key_;
  std::string scope_;
  std::string time_;
};

// The signing keys that have been derived from one key.
class SigningKeys {
 public:
  Secret get(const Key& key, std::string_view scope);
  void clear() { by_scope_.clear(); }

 private:
  policy::TextMap<Secret> by_scope_;
};

}  // namespace stashbase::proxy::aws
