#pragma once

#include <memory>
#include <string>
#include <string_view>

// Content codings, for looking inside a compressed body and writing it again.
namespace stashbase::proxy {

inline constexpr std::size_t kCodingStep = std::size_t{64} << 10;

class Encoder {
 public:
  enum class Then { kMore, kFlush, kFinish };
  virtual ~Encoder() = default;
  virtual void encode(std::string_view plain, Then then, std::string& wire) = 0;
};

class Decoder {
 public:
  struct Step {
    std::string_view plain;  // at most kCodingStep bytes, until the next call
    bool more = false;       // call again, even without input
    // The input so far, less its last `shared_bytes`, gives away nothing beyond the output so far.
    bool at_boundary = false;
    std::size_t shared_bytes = 0;
    bool corrupt = false;
  };

  virtual ~Decoder() = default;
  // Removes what it used from `wire`.
  virtual Step decode(std::string_view& wire) = 0;
  // Whether an encoder can carry on from each boundary, and not only from the start.
  virtual bool can_splice() const { return false; }
  // The input up to the latest boundary has been sent on.
  virtual void mark_sent() {}
  // Carries on from there.
  virtual std::unique_ptr<Encoder> new_encoder() const = 0;
};

// For gzip and deflate. With `by_block`, it can splice and has fewer boundaries.
std::unique_ptr<Decoder> new_deflate_decoder(bool by_block);
// For WebSocket's permessage-deflate.
std::unique_ptr<Decoder> new_bare_deflate_decoder();
std::unique_ptr<Decoder> new_brotli_decoder();
std::unique_ptr<Decoder> new_zstd_decoder();

// For a value of Content-Encoding. Null if it is unknown.
std::unique_ptr<Decoder> new_decoder(std::string_view coding, bool by_block);

// Tells a decompression bomb from a body that compresses well.
class ExpansionLimit {
 public:
  static constexpr std::string_view kProblem = "it expands over 2,000-fold, beyond 64 MiB";
  bool exceeded(std::size_t wire, std::size_t plain) {
    wire_ += wire;
    plain_ += plain;
    return plain_ > (std::uint64_t{64} << 20) + wire_ * 2000;
  }

 private:
  std::uint64_t wire_ = 0;
  std::uint64_t plain_ = 0;
};

}  // namespace stashbase::proxy
