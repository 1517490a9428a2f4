#include "proxy/secrets/aws_signing.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "policy/api/aws.h"
#include "proxy/secrets/aws_canonical.h"

namespace stashbase::proxy::aws {
namespace {

// The largest real request outside S3 is a Lambda function's code: 70 MB.
constexpr std::size_t kMaxHeldBytes = std::size_t{100} << 20;

constexpr std::string_view kHashHeader = "x-amz-content-sha256";
constexpr std::string_view kUnsigned = "UNSIGNED-PAYLOAD";
constexpr std::string_view kUnsignedChunks = "STREAMING-UNSIGNED-PAYLOAD-TRAILER";
constexpr std::string_view kChunks = "STREAMING-AWS4-HMAC-SHA256-PAYLOAD";
constexpr std::string_view kChunksAndTrailer = "STREAMING-AWS4-HMAC-SHA256-PAYLOAD-TRAILER";
constexpr std::string_view kEvents = "STREAMING-AWS4-HMAC-SHA256-EVENTS";

Failure refusal(std::string_view cause) {
  return {kSigningRefused, fmt::format("the request was not signed with the AWS login: {}", cause)};
}

Failure too_large() {
  return refusal("its body has over 100 MiB, and no x-amz-content-sha256 header gives its hash");
}

Failure bad_chunks(std::string_view cause) {
  return {kBadRequest, fmt::format("the aws-chunked body cannot be signed: {}", cause)};
}

std::optional<Failure> check(const Claim& claim, std::string_view host) {
  if (claim.version == Claim::Version::kV2)
    return refusal("it uses Signature Version 2. Set the client to version 4 (s3v4)");
  if (claim.version == Claim::Version::kV4a)
    return refusal("it uses SigV4a, which is not supported. Use an endpoint in one region");
  if (claim.service.empty())
    return refusal("its credential is not KEY/DATE/REGION/SERVICE/aws4_request");
  if (policy::aws_signs_for(host, claim.service)) return std::nullopt;
  return refusal(
      fmt::format("{} is not known as AWS's own endpoint of the service {}", host, claim.service));
}

std::optional<Failure> check_payload(std::string_view hash) {
  if (hash == kEvents) return refusal("it sends an event stream, which is not supported");
  const bool is_hash =
      hash.size() == 64 && hash.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  if (is_hash || hash == kUnsigned || hash == kUnsignedChunks || hash == kChunks ||
      hash == kChunksAndTrailer) {
    return std::nullopt;
  }
  return refusal("its x-amz-content-sha256 is neither one SHA-256 hash nor a known kind of body");
}

std::string time_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, sizeof "20260131T235959Z"> text{};
  return {text.data(),
          std::strftime(text.data(), text.size(), "%Y%m%dT%H%M%SZ", gmtime_r(&now, &parts))};
}

}  // namespace

std::optional<Failure> Signing::begin(const Head& head, std::string_view host,
                                      const std::vector<Credentials::Place>& places) {
  const auto place =
      std::ranges::find(places, Credentials::Place::kSignature, &Credentials::Place::field);
  if (place == places.end()) return std::nullopt;
  std::vector<Claim> claims = claims_in(head);
  if (claims.size() != 1) return refusal("it has more than one signature");
  Request request{&credentials_.secrets()[place->secret], std::move(claims.front())};
  if (auto failure = check(request.claim, host)) return failure;

  request.states_hash = head.fields.find(kHashHeader) || is_s3(request.claim.service);
  if (head.fields.find(kHashHeader)) {
    request.payload_hash = head.fields.joined(kHashHeader);
    if (auto failure = check_payload(request.payload_hash)) return failure;
  } else if (request.states_hash) {
    request.payload_hash = kUnsigned;
  } else if (!head.has_body) {
    request.payload_hash = sha256_hex({});
  } else if (head.length > kMaxHeldBytes) {
    return too_large();
  }
  request_ = std::make_unique<Request>(std::move(request));
  return std::nullopt;
}

std::optional<Failure> Signing::sign(Head& head, std::string& body) {
  if (!request_) return std::nullopt;
  auto& [secret, claim, states_hash, payload_hash, signature, chunks] = *request_;
  if (payload_hash.empty()) payload_hash = sha256_hex(body);
  const Key key = Key::in(secret->value);
  const std::string time = time_now();
  const std::string scope =
      fmt::format("{}/{}/{}/aws4_request", time.substr(0, 8), claim.region, claim.service);

  remove_claims(head);
  head.fields.add("X-Amz-Date", time);
  if (states_hash) head.fields.add(kHashHeader, payload_hash);
  if (!key.token.empty()) head.fields.add("X-Amz-Security-Token", key.token);
  const Canonical form = canonical(head, claim, payload_hash);
  Signer signer(credentials_.signing_keys().get(key, scope), scope, time);
  signature = signer.sign("", form.hash);
  head.fields.add("Authorization",
                  fmt::format("AWS4-HMAC-SHA256 Credential={}/{}, SignedHeaders={}, Signature={}",
                              key.id, scope, form.signed_headers, signature));

  if (payload_hash != kChunks && payload_hash != kChunksAndTrailer) return std::nullopt;
  chunks.emplace(std::move(signer), signature, payload_hash == kChunksAndTrailer);
  std::string_view bytes = body;
  auto failure = pass(bytes, 0);
  body = bytes;
  return failure;
}

std::optional<Failure> Signing::pass(std::string_view& bytes, std::size_t held) {
  if (awaits_body() && held + bytes.size() > kMaxHeldBytes) return too_large();
  if (!request_ || !request_->chunks) return std::nullopt;
  bytes = request_->chunks->pass(bytes);
  if (request_->chunks->problem().empty()) return std::nullopt;
  return bad_chunks(request_->chunks->problem());
}

std::optional<Failure> Signing::end() const {
  if (!request_ || !request_->chunks || request_->chunks->complete()) return std::nullopt;
  return bad_chunks("it ends before its last signature");
}

// Teaching the finder takes time, which an answer that is no error is spared.
void Signing::on_response(const Head& head) {
  if (!request_) return;
  const std::string& signature = request_->signature;
  const bool is_error = head.status >= 300 && head.has_body;
  if (!is_error && head.fields.text().find(signature) == std::string_view::npos) return;
  // Under a name of their own, signatures never crowd the key out of the finder.
  const std::string name = request_->secret->name + "_SIGNATURE";
  const std::string blank(signature.size(), '0');
  std::vector<Form> forms;
  forms.push_back(make_form(name, signature, blank));
  forms.push_back(make_form(name, as_listed_bytes(signature), as_listed_bytes(blank)));
  credentials_.finder().add(std::move(forms));
}

}  // namespace stashbase::proxy::aws
