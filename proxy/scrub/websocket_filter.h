#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "proxy/scrub/coding.h"
#include "proxy/scrub/filter.h"

namespace stashbase::proxy {

// Reads a server's WebSocket frames (RFC 6455) and writes them again without secrets. Compressed
// messages (RFC 7692) go on uncompressed, which every client that offers compression accepts.
class WebSocketFilter final : public Filter {
 public:
  WebSocketFilter(Scrubbing& scrubbing, bool deflate) : scrubbing_(scrubbing), deflate_(deflate) {}

  std::string_view pass(std::string_view bytes, bool last) override;

 private:
  bool read_header(std::string_view& bytes);
  void start_frame();
  void add_data(std::string_view bytes);
  void add_plain(std::string_view bytes, bool last);
  void end_frame();
  void write_frame(unsigned first_byte, std::string_view payload);
  void write_data(bool final);

  Scrubbing& scrubbing_;
  bool deflate_;
  std::unique_ptr<Decoder> decoder_;
  ExpansionLimit expansion_;

  // The current frame:
  std::string header_;
  bool in_payload_ = false;
  std::uint64_t unread_ = 0;
  std::string control_;

  // The current message:
  std::optional<PlainFilter> message_;
  bool compressed_ = false;
  unsigned opcode_ = 0;  // for its next frame
  std::string data_;

  std::string output_;
};

}  // namespace stashbase::proxy
