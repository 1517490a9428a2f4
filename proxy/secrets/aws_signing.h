#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proxy/secrets/aws_chunks.h"
#include "proxy/secrets/aws_claim.h"
#include "proxy/secrets/credentials.h"

namespace stashbase::proxy::aws {

// Gives one allowed request a signature by the real key in place of the placeholder's. It is always
// a header, also for a presigned URL: servers log a query, and repeat it in redirects.
// For any other request, each method does nothing.
class Signing {
 public:
  explicit Signing(Credentials& credentials) : credentials_(credentials) {}

  // Refuses what cannot or must not be signed.
  std::optional<Failure> begin(const Head& head, std::string_view host,
                               const std::vector<Credentials::Place>& places);
  // Whether sign() must wait for the whole body.
  bool awaits_body() const { return request_ && request_->payload_hash.empty(); }
  // `body` is what has come so far. Both become what is to be sent.
  std::optional<Failure> sign(Head& head, std::string& body);
  // Turns a further piece of the body into what is to be sent. `held` bytes wait before it.
  std::optional<Failure> pass(std::string_view& bytes, std::size_t held);
  std::optional<Failure> end() const;
  // Before a response is scrubbed: AWS's errors quote the signature.
  void on_response(const Head& head);
  void clear() { request_ = nullptr; }

 private:
  struct Request {
    const BoundSecret* secret;
    Claim claim;
    bool states_hash = false;  // in x-amz-content-sha256
    std::string payload_hash;  // or a word that stands for it
    std::string signature;
    std::optional<ChunkSigner> chunks;
  };

  Credentials& credentials_;
  std::unique_ptr<Request> request_;
};

}  // namespace stashbase::proxy::aws
