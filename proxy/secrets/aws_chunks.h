#pragma once

#include <string>
#include <string_view>

#include "proxy/secrets/aws_key.h"

namespace stashbase::proxy::aws {

// Signs the chunks of an aws-chunked body anew as it streams, and changes no other byte. A
// signature stands before the data that it covers, so one chunk is held at a time. It does no I/O.
class ChunkSigner {
 public:
  // `seed` is the signature of the request's head.
  ChunkSigner(Signer signer, std::string seed, bool has_trailer)
      : signer_(std::move(signer)), previous_(std::move(seed)), has_trailer_(has_trailer) {}

  // Returns what may be sent now, which lasts until the next call.
  std::string_view pass(std::string_view bytes);
  // If set, the body is malformed and nothing more passes.
  std::string_view problem() const { return problem_; }
  bool complete() const { return state_ == State::kEnd && held_.empty(); }

 private:
  enum class State { kHeader, kData, kTrailer, kEnd };

  void on_header();
  void on_data();
  void on_trailer_line();
  void send_chunk(std::string_view data);

  Signer signer_;
  std::string previous_;
  bool has_trailer_;

  State state_ = State::kHeader;
  std::string held_;       // a line, or a chunk's data and the line end after it
  std::string size_text_;  // as the client spelled it
  std::size_t size_ = 0;
  std::string trailer_;
  std::string output_;
  std::string_view problem_;
};

}  // namespace stashbase::proxy::aws
