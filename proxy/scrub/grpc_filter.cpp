#include "proxy/scrub/grpc_filter.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kPrefixSize = 5;
constexpr char kCompressed = 1;
constexpr std::size_t kMaxCompressedMessage = std::size_t{64} << 20;  // before and after
constexpr std::string_view kTooLarge = "a compressed message is over 64 MiB";

}  // namespace

std::string_view GrpcFilter::pass(std::string_view bytes, bool /*last*/) {
  output_.clear();
  while (!bytes.empty() && problem().empty()) {
    if (message_.size() < kPrefixSize) {
      const std::string_view part = bytes.substr(0, kPrefixSize - message_.size());
      bytes.remove_prefix(part.size());
      if (message_.append(part).size() < kPrefixSize) break;
      for (const char byte : message_.substr(1))
        unread_ = unread_ << 8 | static_cast<unsigned char>(byte);
      if ((message_[0] & kCompressed) == 0) output_ += message_;
    }
    const std::string_view part = bytes.substr(0, unread_);
    bytes.remove_prefix(part.size());
    unread_ -= static_cast<std::uint32_t>(part.size());
    if ((message_[0] & kCompressed) == 0) {
      output_ += plain_.pass(part, unread_ == 0);
    } else if (message_.append(part).size() > kMaxCompressedMessage) {
      return fail(kTooLarge);
    } else if (unread_ == 0) {
      pass_compressed();
    }
    if (unread_ == 0) message_.clear();
  }
  return output_;
}

void GrpcFilter::pass_compressed() {
  const auto decoder = new_decoder(coding_, false);
  std::string_view wire = std::string_view(message_).substr(kPrefixSize);
  std::string plain;
  bool readable = decoder != nullptr;
  for (bool more = readable; more && plain.size() <= kMaxCompressedMessage;) {
    const Decoder::Step step = decoder->decode(wire);
    plain += step.plain;
    readable = !step.corrupt;
    more = step.more;
  }
  PlainFilter filter(scrubbing_, false);
  const std::string_view clean = filter.pass(plain, true);
  if (plain.size() > kMaxCompressedMessage) {
    fail(kTooLarge);
  } else if (filter.changed() ? !may_resize_ : !readable && scrubbing_.strict) {
    fail("a compressed message cannot be read or rewritten");
  } else if (filter.changed()) {
    output_ += static_cast<char>(message_[0] & ~kCompressed);
    for (int shift = 24; shift >= 0; shift -= 8)
      output_ += static_cast<char>(clean.size() >> shift);
    output_ += clean;
  } else {
    output_ += message_;
  }
}

}  // namespace stashbase::proxy
