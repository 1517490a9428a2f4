#include "proxy/scrub/websocket_filter.h"

#include <utility>

namespace stashbase::proxy {
namespace {

constexpr unsigned kFinal = 0x80;
constexpr unsigned kCompressed = 0x40;
constexpr unsigned kReserved = 0x30;
constexpr unsigned kControl = 0x08;
constexpr unsigned kOpcode = 0x0f;
constexpr unsigned kText = 1;
constexpr unsigned kMasked = 0x80;
constexpr unsigned kShortLength = 125;
constexpr unsigned kTwoByteLength = 126;
constexpr unsigned kEightByteLength = 127;

// A longer frame goes on in fragments. A client can do nothing with part of a shorter one.
constexpr std::size_t kMaxFrame = std::size_t{1} << 20;
constexpr std::size_t kMaxInflated = std::size_t{64} << 20;  // from one read
constexpr std::string_view kOmittedFlush{"\0\0\xff\xff", 4};

unsigned byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

std::size_t header_size(std::string_view header) {
  const unsigned length = header.size() < 2 ? 0 : byte_at(header, 1) & ~kMasked;
  return length == kEightByteLength ? 10 : length == kTwoByteLength ? 4 : 2;
}

}  // namespace

std::string_view WebSocketFilter::pass(std::string_view bytes, bool /*last*/) {
  output_.clear();
  while (problem().empty() && (in_payload_ || read_header(bytes))) {
    const std::string_view payload = bytes.substr(0, unread_);
    bytes.remove_prefix(payload.size());
    unread_ -= payload.size();
    (byte_at(header_, 0) & kControl) != 0 ? void(control_ += payload) : add_data(payload);
    if (unread_ != 0) break;
    end_frame();
  }
  return problem().empty() ? std::string_view(output_) : std::string_view();
}

bool WebSocketFilter::read_header(std::string_view& bytes) {
  for (; header_.size() < header_size(header_); bytes.remove_prefix(1)) {
    if (bytes.empty()) return false;
    header_ += bytes[0];
  }
  unread_ = header_.size() == 2 ? byte_at(header_, 1) : 0;
  for (std::size_t i = 2; i < header_.size(); ++i) unread_ = unread_ << 8 | byte_at(header_, i);
  start_frame();
  return in_payload_ = problem().empty();
}

void WebSocketFilter::start_frame() {
  const unsigned first = byte_at(header_, 0);
  const bool control = (first & kControl) != 0;
  const bool starts_message = !control && (first & kOpcode) != 0;
  const bool compressed = (first & kCompressed) != 0;
  if ((first & kReserved) != 0 || (byte_at(header_, 1) & kMasked) != 0 ||
      (compressed && !(deflate_ && starts_message)) ||
      (control ? unread_ > kShortLength : starts_message == message_.has_value())) {
    fail("it sent a malformed WebSocket frame");
    return;
  }
  if (!starts_message) return;
  opcode_ = first & kOpcode;
  compressed_ = compressed;
  message_.emplace(scrubbing_, opcode_ == kText);
  if (compressed && !decoder_) decoder_ = new_bare_deflate_decoder();
}

void WebSocketFilter::add_data(std::string_view bytes) {
  if (!compressed_) return add_plain(bytes, false);
  expansion_.exceeded(bytes.size(), 0);
  for (bool more = true; more && problem().empty();) {
    const Decoder::Step step = decoder_->decode(bytes);
    if (step.corrupt) fail("it sent a corrupt compressed WebSocket message");
    if (expansion_.exceeded(0, step.plain.size()) || output_.size() > kMaxInflated) {
      fail(ExpansionLimit::kProblem);
    }
    add_plain(step.plain, false);
    more = step.more;
  }
}

void WebSocketFilter::add_plain(std::string_view bytes, bool last) {
  if (message_) data_ += message_->pass(bytes, last);
  if (data_.size() > kMaxFrame) write_data(false);
}

void WebSocketFilter::end_frame() {
  const unsigned first = byte_at(header_, 0);
  header_.clear();
  in_payload_ = false;
  if ((first & kControl) != 0) {
    return write_frame(first,
                       PlainFilter(scrubbing_, false).pass(std::exchange(control_, {}), true));
  }
  const bool final = (first & kFinal) != 0;
  if (final) {
    if (compressed_) add_data(kOmittedFlush);
    add_plain({}, true);
    message_.reset();
  }
  write_data(final);
}

void WebSocketFilter::write_data(bool final) {
  write_frame((final ? kFinal : 0) | std::exchange(opcode_, 0), data_);
  data_.clear();
}

void WebSocketFilter::write_frame(unsigned first_byte, std::string_view payload) {
  const std::uint64_t size = payload.size();
  const int length_bytes = size <= kShortLength ? 0 : size <= 0xffff ? 2 : 8;
  output_ += static_cast<char>(first_byte);
  output_ += static_cast<char>(length_bytes == 0   ? size
                               : length_bytes == 2 ? kTwoByteLength
                                                   : kEightByteLength);
  for (int i = length_bytes; i-- > 0;) output_ += static_cast<char>(size >> (8 * i));
  output_ += payload;
}

}  // namespace stashbase::proxy
