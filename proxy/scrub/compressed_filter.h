#pragma once

#include <memory>

#include "proxy/scrub/coding.h"
#include "proxy/scrub/filter.h"

namespace stashbase::proxy {

// Reads a compressed body as it streams, and sends on its own bytes for as long as they are clean.
class CompressedFilter final : public Filter {
 public:
  enum class Mode {
    kWatch,    // the size is promised, so a secret is a problem
    kRewrite,  // compresses anew from the first secret, or from the start if it cannot splice
  };

  CompressedFilter(Scrubbing& scrubbing, std::unique_ptr<Decoder> decoder, Mode mode,
                   bool may_resize);

  std::string_view pass(std::string_view bytes, bool last) override;

 private:
  bool take(std::string_view plain, bool last);
  std::string_view give_up(std::string_view unread);

  Scrubbing& scrubbing_;
  std::unique_ptr<Decoder> decoder_;  // null once the body has proved not to be compressed
  std::unique_ptr<Encoder> encoder_;  // set once it is being rewritten
  Mode mode_;
  PlainFilter plain_filter_;
  ExpansionLimit expansion_;
  // Since the last boundary that was sent:
  std::string wire_;
  std::string plain_;
  std::size_t unsent_at_boundary_ = 0;  // of wire_
  std::string output_;
};

}  // namespace stashbase::proxy
