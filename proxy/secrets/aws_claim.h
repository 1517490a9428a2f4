#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proxy/http/message.h"

namespace stashbase::proxy::aws {

// What a client says of its own signature. The signature itself is never checked: the agent knows
// the placeholder, and the policy decides what is signed.
struct Claim {
  enum class Version { kV4, kV4a, kV2 };
  static constexpr std::size_t kQuery = SIZE_MAX;

  Version version = Version::kV4;
  std::size_t field = kQuery;  // of its Authorization header
  std::string key_id;
  std::string region;  // this and the rest are empty unless the claim is well-formed V4
  std::string service;
  std::string signed_headers;  // "host;x-amz-date"
};

// One for each AWS signature in the request's Authorization headers and query.
std::vector<Claim> claims_in(const Head& head);

// Takes every signature, its time and its session token out of the request.
void remove_claims(Head& head);

}  // namespace stashbase::proxy::aws
