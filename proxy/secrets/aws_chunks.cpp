#include "proxy/secrets/aws_chunks.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace stashbase::proxy::aws {
namespace {

constexpr std::size_t kMaxChunkBytes = std::size_t{16} << 20;  // SDKs send 64 KiB to 1 MiB
constexpr std::size_t kMaxLineBytes = 1024;
constexpr std::size_t kSignatureSize = 64;
constexpr std::string_view kLineEnd = "\r\n";
constexpr std::string_view kChunkLabel = ";chunk-signature=";
constexpr std::string_view kTrailerLabel = "x-amz-trailer-signature:";

}  // namespace

std::string_view ChunkSigner::pass(std::string_view bytes) {
  output_.clear();
  while (!bytes.empty() && problem_.empty()) {
    const bool in_data = state_ == State::kData;
    const std::size_t wanted = in_data ? size_ + kLineEnd.size() - held_.size()
                                       : std::min(bytes.find('\n'), bytes.size()) + 1;
    const bool whole = wanted <= bytes.size();
    held_ += bytes.substr(0, wanted);
    bytes.remove_prefix(std::min(wanted, bytes.size()));
    if (!in_data && held_.size() + trailer_.size() > kMaxLineBytes) {
      problem_ = "a chunk's header or the trailer has over 1 KiB";
    } else if (whole) {
      in_data ? on_data() : state_ == State::kHeader ? on_header() : on_trailer_line();
      held_.clear();
    }
  }
  return problem_.empty() ? std::string_view(output_) : std::string_view();
}

void ChunkSigner::on_header() {
  const char* const begin = held_.data();
  const auto [end, error] = std::from_chars(begin, begin + held_.size(), size_, 16);
  size_text_.assign(begin, end);
  const std::string_view rest = std::string_view(held_).substr(size_text_.size());
  if (error != std::errc() || !rest.starts_with(kChunkLabel) || !rest.ends_with(kLineEnd) ||
      rest.size() != kChunkLabel.size() + kSignatureSize + kLineEnd.size()) {
    problem_ = "a chunk does not start with its size and signature";
  } else if (size_ > kMaxChunkBytes) {
    problem_ = "a chunk has over 16 MiB";
  } else if (size_ > 0) {
    state_ = State::kData;
  } else {
    send_chunk({});
    state_ = has_trailer_ ? State::kTrailer : State::kEnd;
  }
}

void ChunkSigner::on_data() {
  if (!held_.ends_with(kLineEnd)) {
    problem_ = "a chunk is longer than it says";
    return;
  }
  send_chunk(std::string_view(held_).substr(0, size_));
  output_ += held_;
  state_ = State::kHeader;
}

void ChunkSigner::send_chunk(std::string_view data) {
  static const std::string hash_of_nothing = sha256_hex({});
  previous_ = signer_.sign("-PAYLOAD",
                           fmt::format("{}\n{}\n{}", previous_, hash_of_nothing, sha256_hex(data)));
  output_.append(size_text_).append(kChunkLabel).append(previous_).append(kLineEnd);
}

// Clients differ in their line ends and blank lines here, and S3 takes them all.
void ChunkSigner::on_trailer_line() {
  const std::string_view line = policy::trimmed(held_);
  if (line.empty()) {
    output_ += held_;
  } else if (state_ == State::kEnd) {
    problem_ = "something follows its end";
  } else if (held_.starts_with(kTrailerLabel) &&
             line.size() == kTrailerLabel.size() + kSignatureSize) {
    const std::string hashes = fmt::format("{}\n{}", previous_, sha256_hex(trailer_));
    output_ +=
        held_.replace(kTrailerLabel.size(), kSignatureSize, signer_.sign("-TRAILER", hashes));
    state_ = State::kEnd;
  } else if (std::string_view value = line; policy::lowered(line).starts_with("x-amz-checksum-")) {
    const std::string name = policy::lowered(policy::take_until(value, ':'));
    trailer_ += fmt::format("{}:{}\n", name, policy::trimmed(value));
    output_ += held_;
  } else {
    // The request was judged without it.
    problem_ = "its trailer holds something other than a checksum";
  }
}

}  // namespace stashbase::proxy::aws
