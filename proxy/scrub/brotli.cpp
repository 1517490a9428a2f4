#include <brotli/decode.h>
#include <brotli/encode.h>

#include <utility>

#include "proxy/scrub/coding.h"

namespace stashbase::proxy {
namespace {

constexpr int kWindowBits = 18;
// RFC 7932, section 9: that window, then an empty meta-block that fills the byte.
constexpr std::string_view kStart{"\x63\0", 2};
constexpr char kEnd = '\x03';
constexpr std::size_t kMaxStoredBlock = std::size_t{64} << 10;
constexpr std::size_t kMaxStored = std::size_t{1} << 20;  // from one flush to the next

// The client is on this machine, so it stores what it is given. It compresses only a burst, which
// would otherwise let a small body fill our memory.
class BrotliEncoder final : public Encoder {
 public:
  void encode(std::string_view plain, Then then, std::string& wire) override {
    if (!std::exchange(started_, true)) wire += kStart;
    if (!state_ && stored_ > kMaxStored) start_compressing();
    if (state_) {
      compress(plain, then, wire);
    } else {
      store(plain, wire);
      if (then == Then::kFinish) wire += kEnd;
    }
    if (then == Then::kMore) return;
    state_.reset();
    stored_ = 0;
  }

 private:
  void store(std::string_view plain, std::string& wire) {
    stored_ += plain.size();
    while (!plain.empty()) {
      const std::string_view block = plain.substr(0, kMaxStoredBlock);
      const std::size_t header = (block.size() - 1) << 3 | 1U << 19;  // MLEN, ISUNCOMPRESSED
      for (int shift = 0; shift <= 16; shift += 8) wire += static_cast<char>(header >> shift);
      wire += block;
      plain.remove_prefix(block.size());
    }
  }

  void start_compressing() {
    state_.reset(BrotliEncoderCreateInstance(nullptr, nullptr, nullptr));
    if (!state_) throw std::bad_alloc();
    BrotliEncoderSetParameter(state_.get(), BROTLI_PARAM_QUALITY, 0);
    BrotliEncoderSetParameter(state_.get(), BROTLI_PARAM_LGWIN, kWindowBits);
    // It joins a stream that has already filled its window.
    BrotliEncoderSetParameter(state_.get(), BROTLI_PARAM_STREAM_OFFSET, 1U << kWindowBits);
  }

  void compress(std::string_view plain, Then then, std::string& wire) {
    const auto operation = then == Then::kMore    ? BROTLI_OPERATION_PROCESS
                           : then == Then::kFlush ? BROTLI_OPERATION_FLUSH
                                                  : BROTLI_OPERATION_FINISH;
    const auto* input = reinterpret_cast<const std::uint8_t*>(plain.data());
    std::size_t left = plain.size();
    for (std::size_t size = 1; size != 0 || left != 0;) {
      size = 0;
      if (!BrotliEncoderCompressStream(state_.get(), operation, &left, &input, &size, nullptr,
                                       nullptr)) {
        throw std::bad_alloc();
      }
      const std::uint8_t* output = BrotliEncoderTakeOutput(state_.get(), &size);
      if (size != 0) wire.append(reinterpret_cast<const char*>(output), size);
    }
  }

  bool started_ = false;
  std::size_t stored_ = 0;
  std::unique_ptr<BrotliEncoderState, decltype(&BrotliEncoderDestroyInstance)> state_{
      nullptr, BrotliEncoderDestroyInstance};
};

class BrotliDecoder final : public Decoder {
 public:
  Step decode(std::string_view& wire) override {
    const auto* input = reinterpret_cast<const std::uint8_t*>(wire.data());
    std::size_t left = wire.size();
    auto* output = reinterpret_cast<std::uint8_t*>(plain_.get());
    std::size_t room = kCodingStep;
    const auto result =
        BrotliDecoderDecompressStream(state_.get(), &left, &input, &room, &output, nullptr);
    if (result == BROTLI_DECODER_RESULT_ERROR ||
        (result == BROTLI_DECODER_RESULT_SUCCESS && left != 0)) {
      return {.corrupt = true};
    }
    wire.remove_prefix(wire.size() - left);
    const bool more = result == BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT ||
                      BrotliDecoderHasMoreOutput(state_.get());
    return {{plain_.get(), kCodingStep - room}, more, !more};
  }

  std::unique_ptr<Encoder> new_encoder() const override {
    return std::make_unique<BrotliEncoder>();
  }

 private:
  std::unique_ptr<BrotliDecoderState, decltype(&BrotliDecoderDestroyInstance)> state_{
      BrotliDecoderCreateInstance(nullptr, nullptr, nullptr), BrotliDecoderDestroyInstance};
  std::unique_ptr<char[]> plain_{new char[kCodingStep]};
};

}  // namespace

std::unique_ptr<Decoder> new_brotli_decoder() { return std::make_unique<BrotliDecoder>(); }

}  // namespace stashbase::proxy
