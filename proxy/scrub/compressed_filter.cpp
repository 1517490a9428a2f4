#include "proxy/scrub/compressed_filter.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kMaxUnsent = std::size_t{8} << 20;
constexpr std::string_view kLateSecret =
    "it holds a secret, inside a compressed body whose length had already been promised";

}  // namespace

CompressedFilter::CompressedFilter(Scrubbing& scrubbing, std::unique_ptr<Decoder> decoder,
                                   Mode mode, bool may_resize)
    : scrubbing_(scrubbing),
      decoder_(std::move(decoder)),
      mode_(mode),
      plain_filter_(scrubbing, may_resize) {}

std::string_view CompressedFilter::pass(std::string_view bytes, bool last) {
  if (!decoder_) return bytes;
  output_.clear();
  for (bool more = !bytes.empty(); more;) {
    const std::string_view before = bytes;
    const Decoder::Step step = decoder_->decode(bytes);
    if (step.corrupt) return give_up(before);
    const std::string_view used = before.substr(0, before.size() - bytes.size());
    if (expansion_.exceeded(used.size(), step.plain.size())) return fail(ExpansionLimit::kProblem);
    if (!take(step.plain, false)) return fail(kLateSecret);
    more = step.more;
    if (encoder_) continue;

    wire_ += used;
    if (step.at_boundary) unsent_at_boundary_ = wire_.size();
    if (step.at_boundary && !plain_filter_.holding()) {
      const std::size_t sent = wire_.size() - std::min(wire_.size(), step.shared_bytes);
      output_.append(wire_, 0, sent);
      wire_.erase(0, sent);
      unsent_at_boundary_ = 0;
      plain_.clear();
      decoder_->mark_sent();
    } else if (wire_.size() > 2 * kMaxUnsent) {
      return fail("too much of it is unreadable at a time");
    }
  }
  if (last && !take({}, true)) return fail(kLateSecret);
  if (encoder_) {
    encoder_->encode({}, last ? Encoder::Then::kFinish : Encoder::Then::kFlush, output_);
  } else if (last) {
    if (wire_.size() != unsent_at_boundary_) return give_up({});
    output_ += wire_;
  }
  return output_;
}

// Returns false on a secret that cannot be replaced.
bool CompressedFilter::take(std::string_view plain, bool last) {
  const std::string_view clean = plain_filter_.pass(plain, last);
  if (mode_ == Mode::kWatch) return !plain_filter_.changed();
  plain_ += clean;
  const bool overdue = std::max(plain_.size(), wire_.size()) > kMaxUnsent;
  const bool cannot_wait = !decoder_->can_splice() && !last;
  if (!encoder_ && (plain_filter_.changed() || overdue || cannot_wait))
    encoder_ = decoder_->new_encoder();
  if (encoder_) {
    encoder_->encode(plain_, Encoder::Then::kMore, output_);
    plain_.clear();
  }
  return true;
}

// Storage services hand out files with whatever Content-Encoding their owner set.
std::string_view CompressedFilter::give_up(std::string_view unread) {
  if (scrubbing_.strict || encoder_) return fail("its compressed body is corrupt");
  decoder_.reset();
  return output_.append(wire_).append(unread);
}

}  // namespace stashbase::proxy
