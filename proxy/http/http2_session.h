#pragma once

#include <nghttp2/nghttp2.h>

#include <memory>
#include <unordered_map>
#include <vector>

#include "proxy/http/http2_stream.h"
#include "proxy/net/channel.h"

namespace stashbase::proxy {

// Fields as nghttp2 takes them. It holds views.
struct FieldList {
  FieldList() { entries.reserve(32); }
  void add(std::string_view name, std::string_view value);
  // Without Host, which travels as :authority.
  void add(const Fields& fields);

  std::vector<nghttp2_nv> entries;
};

// An HTTP/2 connection, on either side: nghttp2 between a channel and the streams.
class Http2Session : public Channel::Owner, Loop::Deferred {
 public:
  static constexpr std::uint32_t kMaxStreams = 256;

  Http2Session(Loop& loop, Channel& channel, bool is_server);
  virtual ~Http2Session();

  std::size_t on_input(std::string_view bytes) override;

 protected:
  // A server's stream for a new request.
  virtual std::unique_ptr<Http2Stream> accept(std::int32_t /*id*/) { return nullptr; }
  virtual void on_idle() {}
  // All streams have been told. The session may be destroyed once the current event has ended.
  virtual void on_closed() = 0;

  // A client's stream, which has no number until its head is sent.
  Http2Stream& add_unsent(std::unique_ptr<Http2Stream> stream);
  bool has_room() const;
  bool idle() const { return streams_.empty(); }
  void close(std::string_view cause);

 private:
  friend class Http2Stream;
  struct Callbacks;

  bool is_server() const { return is_server_; }
  std::string_view scheme() const { return channel_.tls() ? "https" : "http"; }
  Loop& loop() { return loop_; }
  // For a call that gives nghttp2 something to send.
  nghttp2_session* will_send();
  std::int32_t submit(Http2Stream& stream, const FieldList& list, bool interim, bool has_body);
  // With a cause, the stream's listener is told.
  void reset(std::int32_t id, std::string_view cause);
  void remove(std::int32_t id, std::string_view cause, bool unprocessed);
  Http2Stream* find(std::int32_t id);
  bool is_flood(const nghttp2_frame_hd& frame);

  void on_input_end(std::string_view error) override;
  void on_drained() override { will_send(); }
  void on_output_failed() override { close("closed the connection"); }
  void run_deferred() override;

  Loop& loop_;
  Channel& channel_;
  bool is_server_;
  bool closed_ = false;
  std::unique_ptr<nghttp2_session, decltype(&nghttp2_session_del)> session_{nullptr,
                                                                            nghttp2_session_del};
  std::unique_ptr<Http2Stream> unsent_;
  std::unordered_map<std::int32_t, std::unique_ptr<Http2Stream>> streams_;
  Http2Stream* latest_ = nullptr;  // to be found: each field of a head asks for it
  Clock::time_point waste_paid_off_;
};

}  // namespace stashbase::proxy
