#include "proxy/secrets/aws_claim.h"

#include <algorithm>
#include <utility>

#include "policy/api/message.h"
#include "policy/text.h"

namespace stashbase::proxy::aws {
namespace {

using policy::equal_ignoring_case;
using policy::take_until;
using Version = Claim::Version;

constexpr std::string_view kV4 = "AWS4-HMAC-SHA256";
constexpr std::string_view kV4a = "AWS4-ECDSA-P256-SHA256";
constexpr std::size_t kLongestScopePart = 64;

constexpr std::string_view kSignatureParts[] = {
    "x-amz-algorithm", "x-amz-credential",    "x-amz-date",           "x-amz-expires",
    "x-amz-signature", "x-amz-signedheaders", "x-amz-security-token", "x-amz-content-sha256"};

bool is_scope_part(std::string_view text) {
  return !text.empty() && text.size() <= kLongestScopePart && std::ranges::all_of(text, [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || c == '-' || c == '.' || c == '_';
  });
}

// KEY/DAY/REGION/SERVICE/aws4_request
void read_credential(std::string_view text, Claim& claim) {
  claim.key_id = take_until(text, '/');
  take_until(text, '/');
  const std::string_view region = take_until(text, '/');
  const std::string_view service = take_until(text, '/');
  if (!is_scope_part(region) || !is_scope_part(service) || text != "aws4_request") return;
  claim.region = region;
  claim.service = service;
}

void read_header(std::string_view value, std::size_t field, std::vector<Claim>& claims) {
  const std::string_view scheme = take_until(value, ' ');
  if (scheme == "AWS") {
    claims.push_back({Version::kV2, field, std::string(take_until(value, ':'))});
    return;
  }
  if (scheme != kV4 && scheme != kV4a) return;
  Claim claim{scheme == kV4 ? Version::kV4 : Version::kV4a, field};
  while (!value.empty()) {
    std::string_view part = policy::trimmed(take_until(value, ','));
    const std::string_view name = take_until(part, '=');
    if (name == "Credential") read_credential(part, claim);
    if (name == "SignedHeaders") claim.signed_headers = part;
  }
  claims.push_back(std::move(claim));
}

void read_query(std::string_view query, std::vector<Claim>& claims) {
  Claim common;
  const std::vector<policy::Parameter> parameters = policy::parameters_in(query);
  for (const auto& [name, value] : parameters) {
    if (equal_ignoring_case(name, "x-amz-algorithm") && value == kV4a)
      common.version = Version::kV4a;
  }
  for (const auto& [name, value] : parameters) {
    if (equal_ignoring_case(name, "awsaccesskeyid"))
      claims.push_back({Version::kV2, Claim::kQuery, value});
    if (equal_ignoring_case(name, "x-amz-credential"))
      read_credential(value, claims.emplace_back(common));
  }
}

bool is_signature_part(std::string_view name) {
  return std::ranges::any_of(
      kSignatureParts, [&](std::string_view part) { return equal_ignoring_case(name, part); });
}

}  // namespace

std::vector<Claim> claims_in(const Head& head) {
  std::vector<Claim> claims;
  for (std::size_t i = 0; i < head.fields.size(); ++i) {
    const auto [name, value] = head.fields[i];
    if (equal_ignoring_case(name, "authorization")) read_header(value, i, claims);
  }
  std::string_view query = head.target;
  take_until(query, '?');
  read_query(query, claims);
  return claims;
}

void remove_claims(Head& head) {
  head.fields.remove_if([](std::string_view name) {
    return equal_ignoring_case(name, "authorization") || is_signature_part(name);
  });
  std::string_view query = head.target;
  std::string target(take_until(query, '?'));
  for (char separator = '?'; !query.empty();) {
    const std::string_view parameter = take_until(query, '&');
    if (is_signature_part(policy::percent_decoded(parameter.substr(0, parameter.find('=')))))
      continue;
    target.append(1, std::exchange(separator, '&')).append(parameter);
  }
  head.target = std::move(target);
}

}  // namespace stashbase::proxy::aws
