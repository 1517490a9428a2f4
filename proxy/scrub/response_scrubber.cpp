#include "proxy/scrub/response_scrubber.h"

#include "policy/text.h"
#include "proxy/scrub/compressed_filter.h"
#include "proxy/scrub/grpc_filter.h"
#include "proxy/scrub/websocket_filter.h"

namespace stashbase::proxy {
namespace {

using Mode = CompressedFilter::Mode;

// A head cannot be corrected once it is sent, so it waits this long for a body up to this size.
constexpr auto kPatience = std::chrono::milliseconds(50);
constexpr std::size_t kMaxGatheredPlain = std::size_t{256} << 10;
constexpr std::size_t kMaxGatheredCompressed = std::size_t{4} << 20;

bool has_messages(std::string_view type) {
  return (type.starts_with("application/grpc") && !type.starts_with("application/grpc-web-text")) ||
         type.starts_with("application/connect+");
}

// Other formats may state lengths or offsets inside, which a longer placeholder would break.
bool is_free_text(std::string_view type) {
  const auto has = [&](std::string_view part) { return type.find(part) != std::string::npos; };
  return !has_messages(type) && (has("text/") || has("json") || has("xml") || has("yaml") ||
                                 has("javascript") || has("form-urlencoded"));
}

bool is_digest(std::string_view name) {
  const std::string lower = policy::lowered(name);
  return lower == "content-md5" || lower.ends_with("digest");
}

}  // namespace

ResponseScrubber::ResponseScrubber(Loop& loop, Finder& finder, Stream& client,
                                   std::function<void(std::string_view)> on_problem)
    : loop_(loop),
      scrubbing_{finder},
      client_(client),
      on_problem_(std::move(on_problem)),
      patience_(loop, [this] { start_streaming(); }) {}

void ResponseScrubber::begin() {
  scrubbing_.hits.clear();
  state_ = State::kBeforeHead;
}

void ResponseScrubber::cancel() {
  state_ = State::kCancelled;
  patience_.cancel();
  filter_.reset();
  std::string().swap(gathered_);
}

void ResponseScrubber::scrub(Fields& fields) {
  if (!scrubbing_.finder.find(fields.text(), scrubbing_.strict).form) return;
  Fields clean;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    clean.add(PlainFilter(scrubbing_, true).pass(fields[i].name, true),
              PlainFilter(scrubbing_, true).pass(fields[i].value, true));
  }
  fields = std::move(clean);
}

void ResponseScrubber::head(Head& head, bool strict) {
  scrubbing_.strict = strict;
  scrub(head.fields);
  head.reason = std::string(PlainFilter(scrubbing_, true).pass(head.reason, true));
  if (head.interim()) return client_.send_head(head);

  head_ = head;
  coding_.clear();
  unread_ = head_.length.value_or(0);
  if (scrubbing_.finder.empty() || !(head_.has_body || head_.websocket)) {
    state_ = State::kStreaming;
    return client_.send_head(head_);
  }
  if (head_.websocket ? !choose_websocket_filter() : !read_coding()) return;

  const bool worth_waiting = coding_.empty() ? head_.length && *head_.length <= kMaxGatheredPlain
                             : head_.length
                                 ? *head_.length <= kMaxGatheredCompressed
                                 : !can_splice_ && !type_.starts_with("text/event-stream");
  if (!worth_waiting) return start_streaming();
  state_ = State::kWaiting;
  loop_.defer(*this);
}

// Most bodies come with their head, and need no timer.
void ResponseScrubber::run_deferred() {
  if (state_ == State::kWaiting) patience_.expire_after(kPatience);
}

bool ResponseScrubber::choose_websocket_filter() {
  const std::string extensions = head_.fields.joined("sec-websocket-extensions");
  std::string_view parameters = extensions;
  const bool deflate =
      policy::trimmed(policy::take_until(parameters, ';')) == "permessage-deflate" &&
      extensions.find(',') == std::string::npos;
  if (deflate || extensions.empty()) {
    filter_ = std::make_unique<WebSocketFilter>(scrubbing_, deflate);
  } else if (scrubbing_.strict) {
    refuse("it uses an unknown WebSocket extension");
    return false;
  }
  return true;
}

bool ResponseScrubber::read_coding() {
  type_ = head_.fields.find("content-type").value_or("text/plain");
  std::ranges::transform(type_, type_.begin(), policy::to_lower);
  coding_ = head_.fields.joined("content-encoding");
  if (policy::equal_ignoring_case(coding_, "identity")) coding_.clear();
  if (coding_.empty()) return true;
  const bool whole_range = head_.fields.find("content-range").value_or("").starts_with("bytes 0-");
  if (const auto decoder =
          head_.status != 206 || whole_range ? new_decoder(coding_, true) : nullptr) {
    can_splice_ = decoder->can_splice();
    return true;
  }
  coding_.clear();
  if (!scrubbing_.strict) return true;
  refuse(
      "it is part of a compressed body, or its Content-Encoding is not gzip, deflate, br or zstd");
  return false;
}

void ResponseScrubber::body(std::string_view bytes) {
  if (head_.length) unread_ -= bytes.size();
  const bool last = head_.length && unread_ == 0;
  if (state_ == State::kStreaming) return pass(bytes, last);
  if (last && gathered_.empty()) return send_whole(bytes);
  gathered_ += bytes;
  if (last) return send_whole(std::exchange(gathered_, {}));
  if (gathered_.size() > kMaxGatheredCompressed) start_streaming();
}

void ResponseScrubber::end(Fields& trailers) {
  if (state_ == State::kWaiting) send_whole(std::exchange(gathered_, {}));
  if (!head_.length) pass({}, true);
  if (state_ == State::kCancelled) return;
  scrub(trailers);
  client_.send_end(trailers);
}

std::unique_ptr<Filter> ResponseScrubber::new_filter(bool size_is_promised) {
  const bool may_resize = !size_is_promised && head_.status != 206 && is_free_text(type_);
  if (coding_.empty() && has_messages(type_)) {
    return std::make_unique<GrpcFilter>(
        scrubbing_,
        head_.fields.joined("grpc-encoding") + head_.fields.joined("connect-content-encoding"),
        !size_is_promised);
  }
  if (coding_.empty()) return std::make_unique<PlainFilter>(scrubbing_, may_resize);
  return std::make_unique<CompressedFilter>(scrubbing_, new_decoder(coding_, !size_is_promised),
                                            size_is_promised ? Mode::kWatch : Mode::kRewrite,
                                            may_resize);
}

void ResponseScrubber::send_whole(std::string_view bytes) {
  patience_.cancel();
  const auto hits_before = scrubbing_.hits;
  auto filter = new_filter(true);
  std::string_view clean = filter->pass(bytes, true);
  // A clean body goes on as it came. One with a secret is done again, and may change its size.
  if (scrubbing_.hits != hits_before) {
    scrubbing_.hits = hits_before;
    filter = new_filter(false);
    clean = filter->pass(bytes, true);
    if (head_.length) head_.length = clean.size();
    head_.fields.remove_if(is_digest);
  }
  if (!filter->problem().empty()) return refuse(filter->problem());
  state_ = State::kStreaming;
  client_.send_head(head_);
  client_.send_body(clean);
}

void ResponseScrubber::start_streaming() {
  patience_.cancel();
  if (!head_.websocket) filter_ = new_filter(head_.length.has_value());
  state_ = State::kStreaming;
  client_.send_head(head_);
  if (!gathered_.empty()) pass(std::exchange(gathered_, {}), false);
}

void ResponseScrubber::pass(std::string_view bytes, bool last) {
  if (state_ == State::kCancelled) return;
  if (filter_) bytes = filter_->pass(bytes, last);
  if (filter_ && !filter_->problem().empty()) return refuse(filter_->problem());
  if (!bytes.empty()) client_.send_body(bytes);
}

void ResponseScrubber::refuse(std::string_view problem) {
  on_problem_(problem);
  cancel();
}

}  // namespace stashbase::proxy
