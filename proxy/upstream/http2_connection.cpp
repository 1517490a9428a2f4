#include "proxy/upstream/http2_connection.h"

#include <fmt/format.h>

#include "proxy/upstream/pool.h"

namespace stashbase::proxy {

class Http2Connection::Request final : public Http2Stream {
 public:
  explicit Request(Http2Connection& connection)
      : Http2Stream(connection), connection_(connection) {}

 private:
  void on_lost(std::string_view cause, bool unprocessed) override {
    if (cause == nghttp2_http2_strerror(NGHTTP2_HTTP_1_1_REQUIRED))
      connection_.pool_.insist_on_http1(connection_.origin());
    listener_->on_broken({kUpstreamClosed,
                          fmt::format("{} ended the stream before its response was complete: {}",
                                      connection_.origin().authority.to_string(), cause),
                          unprocessed});
  }

  Http2Connection& connection_;
};

Http2Connection::Http2Connection(Pool& pool, Dialled dialled)
    : UpstreamConnection(pool, std::move(dialled)), Http2Session(pool.loop(), channel(), false) {
  pool.offer(*this);
}

bool Http2Connection::can_carry(const Head& head, bool probe) const {
  return !head.websocket && has_room() && !pool_.needs_http1(origin()) &&
         (!probe || !idle() || channel().quiet());
}

Stream& Http2Connection::open(Stream::Listener& listener) {
  idle_timer_.cancel();
  Http2Stream& stream = add_unsent(std::make_unique<Request>(*this));
  stream.listen(listener);
  return stream;
}

void Http2Connection::on_idle() { idle_timer_.expire_after(pool_.settings().idle_timeout); }

void Http2Connection::on_closed() {
  idle_timer_.cancel();
  pool_.drop(*this);
}

}  // namespace stashbase::proxy
