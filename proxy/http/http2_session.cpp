#include "proxy/http/http2_session.h"

#include <fmt/format.h>

#include "policy/text.h"

namespace stashbase::proxy {
namespace {

// The agent is on loopback; an upstream needs a window that covers a round trip.
constexpr std::uint32_t kClientWindow = 256 << 10;
constexpr std::uint32_t kUpstreamWindow = 2 << 20;
// Streams are held back one by one, so the connection's window never has to.
constexpr std::int32_t kConnectionWindow = 1 << 30;
constexpr std::size_t kFrameHeaderSize = 9;
constexpr std::size_t kMaxQueuedFrames = 10'000;
// Frames that carry nothing are allowed at 100 a second, after a first 1,000.
constexpr auto kWasteCost = std::chrono::milliseconds(10);
constexpr auto kWasteCredit = 1000 * kWasteCost;

std::string_view text(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

std::uint8_t* bytes_of(std::string_view view) {
  return reinterpret_cast<std::uint8_t*>(const_cast<char*>(view.data()));
}

}  // namespace

void FieldList::add(std::string_view name, std::string_view value) {
  entries.push_back(
      {bytes_of(name), bytes_of(value), name.size(), value.size(), NGHTTP2_NV_FLAG_NONE});
}

void FieldList::add(const Fields& fields) {
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (!policy::equal_ignoring_case(fields[i].name, "host")) add(fields[i].name, fields[i].value);
  }
}

struct Http2Session::Callbacks {
  static Http2Session& of(void* self) { return *static_cast<Http2Session*>(self); }

  static int on_begin_frame(nghttp2_session*, const nghttp2_frame_hd* frame, void* self) {
    return of(self).is_flood(*frame) ? NGHTTP2_ERR_CALLBACK_FAILURE : 0;
  }

  static int on_begin_headers(nghttp2_session*, const nghttp2_frame* frame, void* self) {
    if (frame->hd.type == NGHTTP2_HEADERS && frame->headers.cat == NGHTTP2_HCAT_REQUEST) {
      of(self).streams_.emplace(frame->hd.stream_id, of(self).accept(frame->hd.stream_id));
    }
    return 0;
  }

  static int on_header(nghttp2_session*, const nghttp2_frame* frame, const std::uint8_t* name,
                       std::size_t name_size, const std::uint8_t* value, std::size_t value_size,
                       std::uint8_t, void* self) {
    if (Http2Stream* stream = of(self).find(frame->hd.stream_id)) {
      stream->add_field(text(name, name_size), text(value, value_size));
    }
    return 0;
  }

  static int on_data(nghttp2_session*, std::uint8_t, std::int32_t id, const std::uint8_t* bytes,
                     std::size_t size, void* self) {
    nghttp2_session_consume_connection(of(self).session_.get(), size);
    if (Http2Stream* stream = of(self).find(id)) stream->on_data(text(bytes, size));
    return 0;
  }

  static int on_frame(nghttp2_session*, const nghttp2_frame* frame, void* self) {
    const nghttp2_frame_hd& header = frame->hd;
    if (header.type != NGHTTP2_HEADERS && header.type != NGHTTP2_DATA) return 0;
    const bool last = (header.flags & NGHTTP2_FLAG_END_STREAM) != 0;
    Http2Stream* stream = of(self).find(header.stream_id);
    if (stream && stream->listener_ && header.type == NGHTTP2_HEADERS) stream->on_fields_end(last);
    if (stream && last) stream->on_input_end();
    return 0;
  }

  static int on_stream_close(nghttp2_session*, std::int32_t id, std::uint32_t error, void* self) {
    of(self).remove(id, nghttp2_http2_strerror(error),
                    error == NGHTTP2_REFUSED_STREAM || error == NGHTTP2_HTTP_1_1_REQUIRED);
    return 0;
  }

  static ssize_t measure_data(nghttp2_session* session, std::int32_t id, std::uint8_t*,
                              std::size_t room, std::uint32_t* flags, nghttp2_data_source*,
                              void* self) {
    const Http2Stream* stream = of(self).find(id);
    if (!stream || (stream->unsent().empty() && !stream->output_ended_))
      return NGHTTP2_ERR_DEFERRED;
    const std::size_t size = std::min(room, stream->unsent().size());
    *flags |= NGHTTP2_DATA_FLAG_NO_COPY;
    if (stream->output_ended_ && size == stream->unsent().size()) {
      *flags |= NGHTTP2_DATA_FLAG_EOF;
      if (!stream->output_trailers_.empty()) {
        *flags |= NGHTTP2_DATA_FLAG_NO_END_STREAM;
        FieldList list;
        list.add(stream->output_trailers_);
        nghttp2_submit_trailer(session, id, list.entries.data(), list.entries.size());
      }
    }
    return static_cast<ssize_t>(size);
  }

  static int send_data(nghttp2_session*, nghttp2_frame* frame, const std::uint8_t* header,
                       std::size_t size, nghttp2_data_source*, void* self) {
    Http2Stream* stream = of(self).find(frame->hd.stream_id);
    if (!stream) return NGHTTP2_ERR_TEMPORAL_CALLBACK_FAILURE;
    of(self).channel_.write(text(header, kFrameHeaderSize));
    of(self).channel_.write(stream->unsent().substr(0, size));
    stream->on_data_sent(size);
    return 0;
  }

  static nghttp2_session* new_session(Http2Session& self) {
    nghttp2_session_callbacks* callbacks = nullptr;
    nghttp2_option* options = nullptr;
    if (nghttp2_session_callbacks_new(&callbacks) != 0 || nghttp2_option_new(&options) != 0)
      throw std::bad_alloc();
    nghttp2_session_callbacks_set_on_begin_frame_callback(callbacks, on_begin_frame);
    nghttp2_session_callbacks_set_on_begin_headers_callback(callbacks, on_begin_headers);
    nghttp2_session_callbacks_set_on_header_callback(callbacks, on_header);
    nghttp2_session_callbacks_set_on_data_chunk_recv_callback(callbacks, on_data);
    nghttp2_session_callbacks_set_on_frame_recv_callback(callbacks, on_frame);
    nghttp2_session_callbacks_set_on_stream_close_callback(callbacks, on_stream_close);
    nghttp2_session_callbacks_set_send_data_callback(callbacks, send_data);
    nghttp2_option_set_no_auto_window_update(options, 1);
    nghttp2_option_set_no_closed_streams(options, 1);
    nghttp2_option_set_max_send_header_block_length(options, 2 * kMaxHeadBytes);
    // Real servers end values with spaces.
    nghttp2_option_set_no_rfc9113_leading_and_trailing_ws_validation(options, 1);
    nghttp2_session* session = nullptr;
    const auto make = self.is_server_ ? nghttp2_session_server_new2 : nghttp2_session_client_new2;
    const int error = make(&session, callbacks, &self, options);
    nghttp2_option_del(options);
    nghttp2_session_callbacks_del(callbacks);
    if (error != 0) throw std::bad_alloc();
    return session;
  }
};

Http2Session::Http2Session(Loop& loop, Channel& channel, bool is_server)
    : loop_(loop), channel_(channel), is_server_(is_server) {
  session_.reset(Callbacks::new_session(*this));
  channel.set_owner(*this);
  const nghttp2_settings_entry settings[] = {
      {NGHTTP2_SETTINGS_MAX_CONCURRENT_STREAMS, kMaxStreams},
      {NGHTTP2_SETTINGS_INITIAL_WINDOW_SIZE, is_server ? kClientWindow : kUpstreamWindow},
      {NGHTTP2_SETTINGS_ENABLE_PUSH, 0}};
  nghttp2_submit_settings(will_send(), NGHTTP2_FLAG_NONE, settings, is_server ? 2 : 3);
  nghttp2_session_set_local_window_size(session_.get(), NGHTTP2_FLAG_NONE, 0, kConnectionWindow);
}

Http2Session::~Http2Session() {
  streams_.clear();
  loop_.cancel(*this);
}

nghttp2_session* Http2Session::will_send() {
  loop_.defer(*this);
  return session_.get();
}

Http2Stream* Http2Session::find(std::int32_t id) {
  if (latest_ && latest_->id_ == id) return latest_;
  const auto found = streams_.find(id);
  return latest_ = found == streams_.end() ? nullptr : found->second.get();
}

Http2Stream& Http2Session::add_unsent(std::unique_ptr<Http2Stream> stream) {
  return *(unsent_ = std::move(stream));
}

bool Http2Session::has_room() const {
  const std::uint32_t limit =
      nghttp2_session_get_remote_settings(session_.get(), NGHTTP2_SETTINGS_MAX_CONCURRENT_STREAMS);
  return !closed_ && streams_.size() < std::min(limit, kMaxStreams) &&
         nghttp2_session_check_request_allowed(session_.get()) != 0;
}

std::int32_t Http2Session::submit(Http2Stream& stream, const FieldList& list, bool interim,
                                  bool has_body) {
  const nghttp2_data_provider provider{.read_callback = Callbacks::measure_data};
  const nghttp2_data_provider* body = has_body ? &provider : nullptr;
  const auto& entries = list.entries;
  if (!is_server_) {
    const std::int32_t id =
        nghttp2_submit_request(will_send(), nullptr, entries.data(), entries.size(), body, nullptr);
    if (id < 0) throw std::bad_alloc();  // has_room() has ruled out the other causes
    streams_.emplace(id, std::move(unsent_));
    return id;
  }
  if (interim) {
    nghttp2_submit_headers(will_send(), NGHTTP2_FLAG_NONE, stream.id_, nullptr, entries.data(),
                           entries.size(), nullptr);
  } else {
    nghttp2_submit_response(will_send(), stream.id_, entries.data(), entries.size(), body);
  }
  return stream.id_;
}

void Http2Session::reset(std::int32_t id, std::string_view cause) {
  if (!find(id)) return;
  nghttp2_submit_rst_stream(will_send(), NGHTTP2_FLAG_NONE, id,
                            is_server_ ? NGHTTP2_INTERNAL_ERROR : NGHTTP2_CANCEL);
  remove(id, cause, false);
}

void Http2Session::remove(std::int32_t id, std::string_view cause, bool unprocessed) {
  auto entry = streams_.extract(id);
  if (!entry) return;
  latest_ = nullptr;
  Http2Stream& stream = *entry.mapped();
  if (stream.listener_ && !(stream.input_ended_ && stream.output_ended_))
    stream.on_lost(cause, unprocessed);
  stream.listener_ = nullptr;
  stream.unacknowledged_ = 0;
  loop_.retire(std::move(entry.mapped()));
  if (streams_.empty() && !closed_) on_idle();
}

bool Http2Session::is_flood(const nghttp2_frame_hd& frame) {
  const bool useful = frame.type == NGHTTP2_HEADERS || frame.type == NGHTTP2_WINDOW_UPDATE ||
                      frame.type == NGHTTP2_PING ||
                      (frame.type == NGHTTP2_DATA &&
                       (frame.length > 0 || (frame.flags & NGHTTP2_FLAG_END_STREAM) != 0));
  if (useful) return false;
  const Http2Stream* stream = frame.type == NGHTTP2_RST_STREAM ? find(frame.stream_id) : nullptr;
  // Resets count where they cancel work that has had no answer, and the rest are gRPC's habit.
  if (frame.type == NGHTTP2_RST_STREAM && (!is_server_ || !stream || stream->output_open_))
    return false;
  const auto now = Clock::now();
  waste_paid_off_ = std::max(waste_paid_off_, now) + kWasteCost;
  return waste_paid_off_ - now > kWasteCredit;
}

std::size_t Http2Session::on_input(std::string_view bytes) {
  const ssize_t result = nghttp2_session_mem_recv(will_send(), bytes_of(bytes), bytes.size());
  if (result < 0 || nghttp2_session_get_outbound_queue_size(session_.get()) > kMaxQueuedFrames) {
    close("broke the rules or limits of HTTP/2");
  }
  return bytes.size();
}

void Http2Session::on_input_end(std::string_view error) {
  close(error.empty() ? "closed the connection" : error);
}

void Http2Session::run_deferred() {
  while (!closed_ && !channel_.congested()) {
    const std::uint8_t* bytes = nullptr;
    const ssize_t size = nghttp2_session_mem_send(session_.get(), &bytes);
    if (size < 0) return close("broke the rules of HTTP/2");
    if (size == 0) break;
    channel_.write(text(bytes, static_cast<std::size_t>(size)));
  }
  if (closed_ || nghttp2_session_want_read(session_.get()) ||
      nghttp2_session_want_write(session_.get()))
    return;
  channel_.output_finished() ? close("ended the connection") : channel_.finish_output();
}

void Http2Session::close(std::string_view cause) {
  if (std::exchange(closed_, true)) return;
  const std::string kept(cause);
  channel_.close();
  while (!streams_.empty()) remove(streams_.begin()->first, kept, false);
  on_closed();
}

}  // namespace stashbase::proxy
