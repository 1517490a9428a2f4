#include "proxy/upstream/http1_connection.h"

#include <fmt/format.h>

#include <charconv>

#include "proxy/upstream/pool.h"

namespace stashbase::proxy {
namespace {

using Event = Http1Reader::Event;

// How long a connection may idle: a second less than its server says that it will wait.
Clock::duration idle_time(std::string_view keep_alive_terms, Clock::duration most) {
  constexpr std::string_view kTerm = "timeout=";
  const std::size_t at = keep_alive_terms.find(kTerm);
  if (at == std::string_view::npos) return most;
  int seconds = 0;
  std::from_chars(keep_alive_terms.data() + at + kTerm.size(), keep_alive_terms.end(), seconds);
  return std::min<Clock::duration>(most, std::chrono::seconds(std::max(seconds, 1) - 1));
}

}  // namespace

Http1Connection::Http1Connection(Pool& pool, Dialled dialled)
    : UpstreamConnection(pool, std::move(dialled)), writer_(channel()) {
  channel().set_owner(*this);
  if (dialled_.gateway) target_prefix_ = "http://" + origin().authority.to_string();
}

Stream& Http1Connection::open(Listener& listener) {
  pool_.withdraw(*this);
  idle_timer_.cancel();
  listener_ = &listener;
  request_ended_ = response_ended_ = false;
  return *this;
}

void Http1Connection::send_head(const Head& head) {
  reader_.set_bodiless(head.method == "HEAD");
  upgrade_asked_ = head.websocket;
  // Some servers ignore the body of these methods, and would read it as the next request.
  if (head.has_body &&
      (head.method == "GET" || head.method == "HEAD" || head.method == "OPTIONS")) {
    reusable_ = false;
  }
  writer_.head(head, {.close = !reusable_,
                      .origin = target_prefix_,
                      .proxy_authorization =
                          dialled_.gateway ? dialled_.gateway->authorization.reveal() : ""});
}

void Http1Connection::send_end(const Fields& trailers) {
  request_ended_ = true;
  upgraded_ ? channel().finish_output() : writer_.end(trailers);
  if (response_ended_) release();
}

std::size_t Http1Connection::on_input(std::string_view bytes) {
  std::string_view rest = bytes;
  while (!closed_ && (reader_.at_end() || (!rest.empty() && !channel().paused()))) {
    if (!listener_ || response_ended_) {
      fail(kUpstreamProtocol, "sent bytes that answer no request");
      break;
    }
    if (upgraded_) {
      listener_->on_body(std::exchange(rest, {}));
      break;
    }
    const auto [event, text] = reader_.next(rest);
    switch (event) {
      case Event::kNeedMore:
        return bytes.size() - rest.size();
      case Event::kHead:
        on_response_head();
        break;
      case Event::kBody:
        listener_->on_body(text);
        break;
      case Event::kEnd:
        on_response_end(!rest.empty());
        break;
      case Event::kMalformed:
        fail(kUpstreamProtocol, fmt::format("sent a malformed response: {}", text));
        break;
      case Event::kTooLarge:
        fail(kUpstreamProtocol, "sent an oversized response head");
        break;
    }
  }
  return bytes.size() - rest.size();
}

void Http1Connection::on_response_head() {
  Head& head = reader_.head();
  if (head.status < 100 || (head.status == 101 && !(head.websocket && upgrade_asked_))) {
    return fail(kUpstreamProtocol, fmt::format("sent an unexpected status {}", head.status));
  }
  if (head.status / 100 == 1 || head.status == 204) head.length.reset();
  // A server that answers early may have left part of the request unread.
  if (!head.interim() && (!request_ended_ || !reader_.keep_alive())) reusable_ = false;
  listener_->on_head(head);
}

void Http1Connection::on_response_end(bool more_input) {
  if (reader_.head().interim()) return;
  if (reader_.head().websocket && !upgraded_) {
    upgraded_ = true;
    reusable_ = request_ended_ = false;
    return;
  }
  if (more_input) reusable_ = false;
  response_ended_ = true;
  listener_->on_end(reader_.trailers());
  if (request_ended_) release();
}

void Http1Connection::release() {
  if (closed_ || !std::exchange(listener_, nullptr)) return;
  const auto idle = idle_time(reader_.keep_alive_terms(), pool_.settings().idle_timeout);
  channel().set_paused(false);
  if (reusable_ && !channel().congested() && idle > Clock::duration::zero()) {
    idle_timer_.expire_after(idle);
    return pool_.offer(*this);
  }
  if (channel().output_finished()) return abort();
  // The request's last bytes may still be on their way out.
  idle_timer_.expire_after(pool_.settings().idle_timeout);
  channel().finish_output();
}

void Http1Connection::on_input_end(std::string_view error) {
  reusable_ = false;
  if (listener_ && !response_ended_ && error.empty() && (upgraded_ || reader_.ends_at_close())) {
    return on_response_end(false);
  }
  fail(kUpstreamClosed, fmt::format("closed the connection before its response was complete{}{}",
                                    error.empty() ? "" : ": ", error));
}

void Http1Connection::on_drained() {
  if (listener_) return listener_->on_drained();
  if (channel().output_finished()) abort();
}

// A server that refuses an upload stops reading, and its answer is still worth having.
void Http1Connection::on_output_failed() {
  reusable_ = false;
  response_ended_ ? fail(kUpstreamClosed, "stopped reading") : on_drained();
}

void Http1Connection::fail(Failure::Kind kind, std::string_view problem) {
  Listener* listener = listener_;
  abort();
  if (listener) {
    listener->on_broken({kind, fmt::format("{} {}", origin().authority.to_string(), problem)});
  }
}

void Http1Connection::abort() {
  if (std::exchange(closed_, true)) return;
  listener_ = nullptr;
  idle_timer_.cancel();
  channel().close();
  pool_.drop(*this);
}

}  // namespace stashbase::proxy
