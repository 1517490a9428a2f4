#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>
#include <optional>

#include "proxy/scrub/coding.h"

namespace stashbase::proxy {
namespace {

enum class Wrapper { kNone, kZlib, kGzip };

int window_bits(Wrapper wrapper) {
  return wrapper == Wrapper::kNone ? -MAX_WBITS : MAX_WBITS + (wrapper == Wrapper::kGzip ? 16 : 0);
}

// Servers send all three as "deflate".
Wrapper wrapper_of(unsigned char first_byte) {
  if (first_byte == 0x1f) return Wrapper::kGzip;
  return (first_byte & 0x0f) == Z_DEFLATED ? Wrapper::kZlib : Wrapper::kNone;
}

// The end of a block in the middle of a stream, which need not be the end of a byte.
struct Splice {
  uLong checksum;
  uLong size;
  int bits;
  int byte;
};

class DeflateEncoder final : public Encoder {
 public:
  DeflateEncoder(Wrapper wrapper, std::optional<Splice> splice)
      : wrapper_(wrapper), splice_(splice) {
    if (deflateInit2(&stream_, Z_BEST_SPEED, Z_DEFLATED,
                     window_bits(splice ? Wrapper::kNone : wrapper), MAX_MEM_LEVEL - 1,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
    if (splice) deflatePrime(&stream_, splice->bits, splice->byte);
  }
  ~DeflateEncoder() override { deflateEnd(&stream_); }

  void encode(std::string_view plain, Then then, std::string& wire) override {
    stream_.next_in = reinterpret_cast<const Bytef*>(plain.data());
    stream_.avail_in = static_cast<uInt>(plain.size());
    if (splice_ && !plain.empty()) {
      const auto update = wrapper_ == Wrapper::kGzip ? crc32 : adler32;
      splice_->checksum = update(splice_->checksum, stream_.next_in, stream_.avail_in);
      splice_->size += plain.size();
    }
    do {
      std::array<char, 16384> piece;
      stream_.next_out = reinterpret_cast<Bytef*>(piece.data());
      stream_.avail_out = piece.size();
      deflate(&stream_, then == Then::kMore    ? Z_NO_FLUSH
                        : then == Then::kFlush ? Z_SYNC_FLUSH
                                               : Z_FINISH);
      wire.append(piece.data(), piece.size() - stream_.avail_out);
    } while (stream_.avail_out == 0);
    if (splice_ && then == Then::kFinish) add_trailer(*splice_, wire);
  }

 private:
  void add_trailer(const Splice& total, std::string& wire) const {
    if (wrapper_ == Wrapper::kZlib) {
      for (int shift = 24; shift >= 0; shift -= 8)
        wire += static_cast<char>(total.checksum >> shift);
    } else if (wrapper_ == Wrapper::kGzip) {
      for (const uLong word : {total.checksum, total.size}) {
        for (int shift = 0; shift <= 24; shift += 8) wire += static_cast<char>(word >> shift);
      }
    }
  }

  Wrapper wrapper_;
  std::optional<Splice> splice_;
  z_stream stream_{};
};

class DeflateDecoder final : public Decoder {
 public:
  DeflateDecoder(bool by_block, std::optional<Wrapper> wrapper)
      : by_block_(by_block), wrapper_(wrapper) {}
  ~DeflateDecoder() override { inflateEnd(&stream_); }

  Step decode(std::string_view& wire) override {
    if (!stream_.state) {
      if (wire.empty()) return {.at_boundary = true};
      wrapper_ = wrapper_.value_or(wrapper_of(static_cast<unsigned char>(wire[0])));
      if (inflateInit2(&stream_, window_bits(*wrapper_)) != Z_OK) throw std::bad_alloc();
    }
    stream_.next_in = reinterpret_cast<const Bytef*>(wire.data());
    stream_.avail_in = static_cast<uInt>(wire.size());
    stream_.next_out = reinterpret_cast<Bytef*>(plain_.get());
    stream_.avail_out = kCodingStep;
    const int result = inflate(&stream_, by_block_ ? Z_BLOCK : Z_SYNC_FLUSH);
    if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) return {.corrupt = true};
    if (stream_.avail_in < wire.size()) last_byte_ = stream_.next_in[-1];
    wire.remove_prefix(wire.size() - stream_.avail_in);

    Step step{{plain_.get(), kCodingStep - stream_.avail_out},
              !wire.empty() || stream_.avail_out == 0};
    if (result == Z_STREAM_END) {
      // Another gzip member may follow.
      inflateReset(&stream_);
      boundary_.reset();
      step.at_boundary = true;
    } else if (!by_block_) {
      step.at_boundary = stream_.avail_out != 0;
    } else if ((stream_.data_type & kBlockEnded) != 0) {
      step.more = true;
      if ((stream_.data_type & kInLastBlock) != 0) return step;
      const int used_bits = (8 - (stream_.data_type & 7)) % 8;
      boundary_ = {stream_.adler, stream_.total_out, used_bits, last_byte_};
      step.at_boundary = true;
      step.shared_bytes = used_bits == 0 ? 0 : 1;
    }
    return step;
  }

  bool can_splice() const override { return by_block_; }
  void mark_sent() override { sent_ = boundary_; }
  std::unique_ptr<Encoder> new_encoder() const override {
    return std::make_unique<DeflateEncoder>(wrapper_.value_or(Wrapper::kGzip), sent_);
  }

 private:
  // Flags in z_stream::data_type.
  static constexpr int kInLastBlock = 64;
  static constexpr int kBlockEnded = 128;

  bool by_block_;
  std::optional<Wrapper> wrapper_;
  z_stream stream_{};
  std::unique_ptr<char[]> plain_{new char[kCodingStep]};
  int last_byte_ = 0;
  std::optional<Splice> boundary_;
  std::optional<Splice> sent_;
};

}  // namespace

std::unique_ptr<Decoder> new_deflate_decoder(bool by_block) {
  return std::make_unique<DeflateDecoder>(by_block, std::nullopt);
}

std::unique_ptr<Decoder> new_bare_deflate_decoder() {
  return std::make_unique<DeflateDecoder>(false, Wrapper::kNone);
}

}  // namespace stashbase::proxy
