#include "proxy/http/http2_stream.h"

#include <fmt/format.h>
#include <nghttp2/nghttp2.h>

#include <charconv>

#include "policy/text.h"
#include "proxy/http/http2_session.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kCongestedBytes = std::size_t{256} << 10;
constexpr std::size_t kOwnFields = 5;  // four pseudo-headers and the length

template <typename Number>
Number number_in(std::string_view digits) {
  Number number = 0;
  std::from_chars(digits.begin(), digits.end(), number);
  return number;
}

}  // namespace

// nghttp2 has checked the names, the values and the place of each pseudo-header.
void Http2Stream::add_field(std::string_view name, std::string_view value) {
  field_bytes_ += name.size() + value.size();
  if (field_bytes_ > kMaxHeadBytes || head_.fields.size() + trailers_.size() > kMaxFields) return;
  if (head_received_) return trailers_.add(name, value);
  if (name == ":method") {
    head_.method = value;
  } else if (name == ":path") {
    head_.target = value;
  } else if (name == ":status") {
    head_.status = number_in<int>(value);
  } else if (name == ":authority" || name == "host") {
    if (head_.fields.find("host") != value) head_.fields.add("host", value);
  } else if (name == "content-length") {
    head_.length = number_in<std::uint64_t>(value);
  } else if (name == "cookie") {
    cookies_.append(cookies_.empty() ? "" : "; ").append(value);
  } else if (!name.starts_with(':') && name != "proxy-authorization") {
    head_.fields.add(name, value);
  }
}

void Http2Stream::on_fields_end(bool last) {
  if (std::exchange(field_bytes_, 0) > kMaxHeadBytes ||
      head_.fields.size() + trailers_.size() > kMaxFields) {
    if (!session_.is_server()) return session_.reset(id_, "sent an oversized response head");
    head_received_ = true;
    return std::exchange(listener_, nullptr)->on_broken(oversized_head());
  }
  if (head_received_) return;
  if (!cookies_.empty()) head_.fields.add("cookie", std::exchange(cookies_, {}));
  if (session_.is_server()) {
    bodiless_ = head_.method == "HEAD";
    head_.has_body = !last;
    // HTTP/1 servers ask for a length with these.
    if (last && (head_.method == "POST" || head_.method == "PUT" || head_.method == "PATCH"))
      head_.length = 0;
  } else {
    head_.has_body = !last && !bodiless_ && may_have_body(head_.status);
    head_.reason = reason_phrase(head_.status);
  }
  head_received_ = !head_.interim();
  listener_->on_head(head_);
  if (!head_received_) head_.clear();
}

void Http2Stream::on_data(std::string_view bytes) {
  unacknowledged_ += bytes.size();
  if (listener_) listener_->on_body(bytes);
  set_paused(paused_);
}

void Http2Stream::on_input_end() {
  input_ended_ = true;
  if (listener_) listener_->on_end(trailers_);
}

void Http2Stream::set_paused(bool paused) {
  paused_ = paused;
  if (paused || unacknowledged_ == 0) return;
  nghttp2_session_consume_stream(session_.will_send(), id_, std::exchange(unacknowledged_, 0));
}

void Http2Stream::send_head(const Head& head) {
  const fmt::format_int status(head.status);
  const fmt::format_int length(head.length.value_or(0));
  FieldList list;
  list.entries.reserve(head.fields.size() + kOwnFields);
  if (session_.is_server()) {
    list.add(":status", {status.data(), status.size()});
    output_open_ = head.has_body && !bodiless_;
  } else {
    list.add(":method", head.method);
    list.add(":scheme", session_.scheme());
    list.add(":authority", head.fields.find("host").value_or(""));
    list.add(":path", head.target);
    bodiless_ = head.method == "HEAD";
    output_open_ = head.has_body;
  }
  list.add(head.fields);
  if (head.length) list.add("content-length", {length.data(), length.size()});
  id_ = session_.submit(*this, list, head.interim(), output_open_);
}

void Http2Stream::send_body(std::string_view bytes) {
  if (!output_open_) return;
  if (unsent().empty()) nghttp2_session_resume_data(session_.will_send(), id_);
  if (sent_ >= kCongestedBytes) output_.erase(0, std::exchange(sent_, 0));
  session_.loop().lend(output_);
  output_ += bytes;
}

void Http2Stream::send_end(const Fields& trailers) {
  output_ended_ = true;
  if (!output_open_) return;
  output_trailers_ = trailers;
  nghttp2_session_resume_data(session_.will_send(), id_);
}

void Http2Stream::on_data_sent(std::size_t size) {
  sent_ += size;
  if (!unsent().empty()) return;
  sent_ = 0;
  session_.loop().take_back(output_);
  if (listener_ && !(input_ended_ && output_ended_)) listener_->on_drained();
}

bool Http2Stream::congested() const { return unsent().size() >= kCongestedBytes; }

void Http2Stream::abort() {
  listener_ = nullptr;
  session_.reset(id_, {});
}

}  // namespace stashbase::proxy
