#include <zstd.h>

#include <array>

#include "proxy/scrub/coding.h"

namespace stashbase::proxy {
namespace {

constexpr int kMaxWindowBits = 25;  // four times what HTTP allows (RFC 9659)
// The client is on this machine, so time counts for more than size.
constexpr int kLevel = -50;

class ZstdEncoder final : public Encoder {
 public:
  ZstdEncoder() { ZSTD_CCtx_setParameter(state_.get(), ZSTD_c_compressionLevel, kLevel); }

  void encode(std::string_view plain, Then then, std::string& wire) override {
    const auto mode = then == Then::kMore    ? ZSTD_e_continue
                      : then == Then::kFlush ? ZSTD_e_flush
                                             : ZSTD_e_end;
    ZSTD_inBuffer input{plain.data(), plain.size(), 0};
    for (bool more = true; more;) {
      std::array<char, 16384> piece;
      ZSTD_outBuffer output{piece.data(), piece.size(), 0};
      const std::size_t unflushed = ZSTD_compressStream2(state_.get(), &output, &input, mode);
      if (ZSTD_isError(unflushed)) throw std::bad_alloc();
      wire.append(piece.data(), output.pos);
      more = input.pos < input.size || (then != Then::kMore && unflushed != 0);
    }
  }

 private:
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> state_{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

// Part of a block yields no output and yet shows its literals, so the input is fed in the units
// that the library asks for, and only the end of one is a boundary.
class ZstdDecoder final : public Decoder {
 public:
  ZstdDecoder() { ZSTD_DCtx_setParameter(state_.get(), ZSTD_d_windowLogMax, kMaxWindowBits); }

  Step decode(std::string_view& wire) override {
    const std::string_view unit = wire.substr(0, draining_ ? 0 : wanted_);
    ZSTD_inBuffer input{unit.data(), unit.size(), 0};
    if (input.size == 0 && !draining_) return {};
    ZSTD_outBuffer output{plain_.get(), kCodingStep, 0};
    const std::size_t hint = ZSTD_decompressStream(state_.get(), &output, &input);
    if (ZSTD_isError(hint)) return {.corrupt = true};
    wire.remove_prefix(input.pos);
    if (!draining_) unit_ended_ = input.size == wanted_;
    draining_ = output.pos == output.size && hint != 0;
    wanted_ = std::max<std::size_t>(hint, 1);
    return {{plain_.get(), output.pos},
            draining_ || !wire.empty(),
            !draining_ && (unit_ended_ || hint == 0)};
  }

  std::unique_ptr<Encoder> new_encoder() const override { return std::make_unique<ZstdEncoder>(); }

 private:
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> state_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::unique_ptr<char[]> plain_{new char[kCodingStep]};
  std::size_t wanted_ = 1;
  bool draining_ = false;
  bool unit_ended_ = false;
};

}  // namespace

std::unique_ptr<Decoder> new_zstd_decoder() { return std::make_unique<ZstdDecoder>(); }

}  // namespace stashbase::proxy
