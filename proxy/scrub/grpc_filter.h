#pragma once

#include <cstdint>

#include "proxy/scrub/coding.h"
#include "proxy/scrub/filter.h"

namespace stashbase::proxy {

// For the length-prefixed messages of gRPC, gRPC-Web and Connect. Nothing waits past the end of a
// message, and a replacement keeps the size, which Protobuf states inside.
class GrpcFilter final : public Filter {
 public:
  // `coding` is that of compressed messages. One that holds a secret goes on uncompressed.
  GrpcFilter(Scrubbing& scrubbing, std::string coding, bool may_resize)
      : scrubbing_(scrubbing),
        coding_(std::move(coding)),
        may_resize_(may_resize),
        plain_(scrubbing, false) {}

  std::string_view pass(std::string_view bytes, bool last) override;

 private:
  void pass_compressed();

  Scrubbing& scrubbing_;
  std::string coding_;
  bool may_resize_;
  PlainFilter plain_;
  std::string message_;  // its prefix, and all of a compressed one
  std::uint32_t unread_ = 0;
  std::string output_;
};

}  // namespace stashbase::proxy
