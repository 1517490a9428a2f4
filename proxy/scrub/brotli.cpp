#include <brotli/decode.h>
#include <brotli/encode.h>

#include "proxy/scrub/coding.h"

namespace stashbase::proxy {
namespace {

constexpr int kWindowBits = 18;

class BrotliEncoder final : public Encoder {
 public:
  BrotliEncoder() {
    BrotliEncoderSetParameter(state_.get(), BROTLI_PARAM_QUALITY, 1);
    BrotliEncoderSetParameter(state_.get(), BROTLI_PARAM_LGWIN, kWindowBits);
  }

  void encode(std::string_view plain, Then then, std::string& wire) override {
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

 private:
  std::unique_ptr<BrotliEncoderState, decltype(&BrotliEncoderDestroyInstance)> state_{
      BrotliEncoderCreateInstance(nullptr, nullptr, nullptr), BrotliEncoderDestroyInstance};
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
