#include "proxy/upstream/connection.h"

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

UpstreamConnection::UpstreamConnection(Loop& loop, Pool& pool, Origin origin,
                                       std::unique_ptr<Channel> channel, policy::Reach needed)
    : pool_(pool),
      origin_(std::move(origin)),
      needed_(needed),
      channel_(std::move(channel)),
      writer_(*channel_),
      idle_timer_(loop, [this] { abort(); }) {
  channel_->set_owner(*this);
}

Stream& UpstreamConnection::open(Listener& listener) {
  idle_timer_.cancel();
  listener_ = &listener;
  request_ended_ = response_ended_ = false;
  return *this;
}

void UpstreamConnection::send_head(const Head& head) {
  reader_.set_bodiless(head.method == "HEAD");
  upgrade_asked_ = head.websocket;
  // Some servers ignore the body of these methods, and would read it as the next request.
  if (head.has_body &&
      (head.method == "GET" || head.method == "HEAD" || head.method == "OPTIONS")) {
    reusable_ = false;
  }
  writer_.head(head, {.close = !reusable_});
}

void UpstreamConnection::send_end(const Fields& trailers) {
  request_ended_ = true;
  upgraded_ ? channel_->finish_output() : writer_.end(trailers);
  if (response_ended_) release();
}

std::size_t UpstreamConnection::on_input(std::string_view bytes) {
  std::string_view rest = bytes;
  while (!closed_ && (reader_.at_end() || (!rest.empty() && !channel_->paused()))) {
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

void UpstreamConnection::on_response_head() {
  Head& head = reader_.head();
  if (head.status < 100 || (head.status == 101 && !(head.websocket && upgrade_asked_))) {
    return fail(kUpstreamProtocol, fmt::format("sent an unexpected status {}", head.status));
  }
  if (head.status / 100 == 1 || head.status == 204) head.length.reset();
  // A server that answers early may have left part of the request unread.
  if (!head.interim() && (!request_ended_ || !reader_.keep_alive())) reusable_ = false;
  listener_->on_head(head);
}

void UpstreamConnection::on_response_end(bool more_input) {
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

void UpstreamConnection::release() {
  if (closed_ || !std::exchange(listener_, nullptr)) return;
  const auto idle = idle_time(reader_.keep_alive_terms(), pool_.settings().idle_timeout);
  channel_->set_paused(false);
  if (reusable_ && !channel_->congested() && idle > Clock::duration::zero()) {
    idle_timer_.expire_after(idle);
    return pool_.park(*this);
  }
  if (channel_->output_finished()) return abort();
  // The request's last bytes may still be on their way out.
  idle_timer_.expire_after(pool_.settings().idle_timeout);
  channel_->finish_output();
}

void UpstreamConnection::on_input_end(std::string_view error) {
  reusable_ = false;
  if (listener_ && !response_ended_ && error.empty() && (upgraded_ || reader_.ends_at_close())) {
    return on_response_end(false);
  }
  fail(kUpstreamClosed, fmt::format("closed the connection before its response was complete{}{}",
                                    error.empty() ? "" : ": ", error));
}

void UpstreamConnection::on_drained() {
  if (listener_) return listener_->on_drained();
  if (channel_->output_finished()) abort();
}

// A server that refuses an upload stops reading, and its answer is still worth having.
void UpstreamConnection::on_output_failed() {
  reusable_ = false;
  response_ended_ ? fail(kUpstreamClosed, "stopped reading") : on_drained();
}

void UpstreamConnection::fail(Failure::Kind kind, std::string_view problem) {
  Listener* listener = listener_;
  abort();
  if (listener) {
    listener->on_broken({kind, fmt::format("{} {}", origin_.authority.to_string(), problem)});
  }
}

void UpstreamConnection::abort() {
  if (std::exchange(closed_, true)) return;
  listener_ = nullptr;
  idle_timer_.cancel();
  channel_->close();
  pool_.drop(*this);
}

}  // namespace stashbase::proxy
