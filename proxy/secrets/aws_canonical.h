#pragma once

#include <string>
#include <string_view>

#include "proxy/http/message.h"
#include "proxy/secrets/aws_claim.h"

namespace stashbase::proxy::aws {

// S3 and its kin sign a path as it is sent, and take the hash of a body from a header.
bool is_s3(std::string_view service);

// A request in the form that Signature Version 4 signs.
struct Canonical {
  std::string hash;
  std::string signed_headers;  // those that the client chose, and all that tell AWS what to do
};
Canonical canonical(const Head& head, const Claim& claim, std::string_view payload_hash);

}  // namespace stashbase::proxy::aws
