#include "proxy/client/connection.h"

#include <fmt/format.h>
#include <openssl/crypto.h>

#include "proxy/secrets/base64.h"

namespace stashbase::proxy {
namespace {

using Event = Http1Reader::Event;

constexpr char kTlsHandshakeRecord = 0x16;
constexpr std::string_view kHttp2Preface = "PRI * ";
constexpr auto kLingerTime = std::chrono::seconds(10);

}  // namespace

ClientConnection::ClientConnection(Reception& reception, Descriptor socket)
    : reception_(reception),
      channel_(reception.pipeline.loop, std::move(socket)),
      timer_(reception.pipeline.loop, [this] { on_timeout(); }),
      exchange_(reception.pipeline, *this, tunnel_) {
  channel_.set_owner(*this);
}

std::size_t ClientConnection::on_input(std::string_view bytes) {
  std::string_view rest = bytes;
  while ((phase_ == Phase::kInExchange && reader_.at_end()) ||
         (!rest.empty() && !channel_.paused())) {
    if (!read_step(rest)) break;
  }
  return bytes.size() - rest.size();
}

// Returns whether to go on.
bool ClientConnection::read_step(std::string_view& bytes) {
  switch (phase_) {
    case Phase::kClosing:
    case Phase::kClosed:
      bytes = {};
      return false;
    case Phase::kUpgraded:
      exchange_.on_body(std::exchange(bytes, {}));
      return false;
    case Phase::kTunnelOpening:
      phase_ = Phase::kBetweenRequests;
      if (!tunnel_ || bytes[0] != kTlsHandshakeRecord) return true;
      tunnel_->origin.transport = Origin::Transport::kTls;
      channel_.start_tls(reception_.interceptor.accept(*tunnel_));
      return false;
    case Phase::kHandedOver:
      return false;
    case Phase::kBetweenRequests:
      if (!tunnel_ || !bytes.starts_with(kHttp2Preface)) break;
      phase_ = Phase::kHandedOver;
      timer_.cancel();
      if (!tunnel_->origin.tls()) tunnel_->origin.transport = Origin::Transport::kCleartextHttp2;
      http2_ = std::make_unique<Http2Server>(reception_.pipeline, channel_, tunnel_,
                                             [this] { close(); });
      return false;
    case Phase::kInExchange:
      break;
  }
  // A pipelined request waits until the one before it has been answered and the answer taken.
  if (phase_ == Phase::kInExchange ? request_ended_ : channel_.congested()) {
    channel_.set_paused(true);
    return false;
  }
  const auto [event, text] = reader_.next(bytes);
  switch (event) {
    case Event::kNeedMore:
      if (phase_ == Phase::kBetweenRequests && !bytes.empty() && !timer_.running()) {
        timer_.expire_after(reception_.head_timeout);
      }
      return false;
    case Event::kHead:
      on_request_head();
      break;
    case Event::kBody:
      exchange_.on_body(text);
      break;
    case Event::kEnd:
      on_request_end();
      break;
    case Event::kMalformed:
      refuse({kBadRequest, fmt::format("the request is malformed: {}", text)});
      break;
    case Event::kTooLarge:
      refuse(oversized_head());
      break;
  }
  return true;
}

void ClientConnection::on_request_head() {
  timer_.cancel();
  Head& head = reader_.head();
  if (!tunnel_ && !authorised()) {
    return answer_directly(
        "HTTP/1.1 407 Proxy Authentication Required\r\n"
        "Proxy-Authenticate: Basic realm=\"stashbase\"\r\nContent-Length: 0\r\n\r\n");
  }
  if (!tunnel_ && head.method == "CONNECT" && !head.has_body) return open_tunnel(head);

  phase_ = Phase::kInExchange;
  http10_ = reader_.is_http10();
  bodiless_ = head.method == "HEAD";
  keep_alive_ = reader_.keep_alive() && !http10_;
  awaits_continue_ = head.has_body && head.fields.find("expect");
  request_ended_ = response_ended_ = false;
  if (http10_ && tunnel_ && !head.fields.find("host")) {
    head.fields.add("Host", tunnel_->origin.authority.to_string());
  }
  exchange_.on_head(head);
}

bool ClientConnection::authorised() const {
  const std::string& token = reception_.token;
  if (token.empty()) return true;
  const std::string given = basic_credentials(reader_.proxy_authorization()).value_or("");
  std::string_view password = given;
  policy::take_until(password, ':');
  return password.size() == token.size() &&
         CRYPTO_memcmp(password.data(), token.data(), token.size()) == 0;
}

// For what is meant for the proxy itself. git answers a 407 on the same connection.
void ClientConnection::answer_directly(std::string_view answer) {
  channel_.write(answer);
  if (!reader_.at_end()) return start_closing(true);
  std::string_view nothing;
  reader_.next(nothing);
}

void ClientConnection::open_tunnel(const Head& head) {
  auto authority = policy::parse_authority(head.target, 0);
  if (!authority || authority->port == 0) {
    return refuse({kBadRequest, "the target of CONNECT must be a plainly written host:port"});
  }
  reception_.pipeline.names.restore(authority->host);
  const std::string_view greeting =
      head.fields.find(kCapturedHeader) ? "" : "HTTP/1.1 200 Connection Established\r\n\r\n";
  Pipeline& pipeline = reception_.pipeline;
  const policy::Rule* raw = pipeline.policy->raw_tcp_rule(*authority);
  if (raw && pipeline.recorder.problem().empty()) {
    phase_ = Phase::kHandedOver;
    raw_ = std::make_unique<RawTunnel>(pipeline, channel_, *authority, *raw, greeting,
                                       [this] { close(); });
    return;
  }
  tunnel_ = Tunnel{{std::move(*authority), Origin::Transport::kCleartext}};
  phase_ = Phase::kTunnelOpening;
  answer_directly(greeting);
}

void ClientConnection::on_request_end() {
  request_ended_ = true;
  awaits_continue_ = false;
  exchange_.on_end(reader_.trailers());
  continue_if_over();
}

// After this, nobody can tell where the next request would start.
void ClientConnection::refuse(const Failure& failure) {
  if (phase_ != Phase::kInExchange) {
    phase_ = Phase::kInExchange;
    http10_ = bodiless_ = response_ended_ = false;
  }
  keep_alive_ = false;
  request_ended_ = true;
  response_ended_ ? start_closing(true) : exchange_.on_broken(failure);
}

void ClientConnection::send_head(const Head& head) {
  if (head.interim()) {
    if (head.status == 100) awaits_continue_ = false;
    if (!http10_) writer_.head(head, {});
    return;
  }
  // Without a 100, the client may send its body or leave it out, and we could not tell which.
  if (awaits_continue_) keep_alive_ = false;
  writer_.head(head, {.close = !keep_alive_, .may_chunk = !http10_, .bodiless = bodiless_});
  if (head.websocket) {
    phase_ = Phase::kUpgraded;
    channel_.set_paused(false);
    if (input_ended_) abort();
  }
}

void ClientConnection::send_body(std::string_view bytes) {
  if (!bodiless_) writer_.body(bytes);
}

void ClientConnection::send_end(const Fields& trailers) {
  response_ended_ = true;
  if (phase_ == Phase::kUpgraded) return channel_.finish_output();
  writer_.end(trailers);
  // The end of our output tells a client that holds back its body to give up on it.
  if (!keep_alive_ && !request_ended_) channel_.finish_output();
  continue_if_over();
}

void ClientConnection::continue_if_over() {
  if (phase_ != Phase::kInExchange || !request_ended_ || !response_ended_) return;
  if (!keep_alive_ || input_ended_) return start_closing(true);
  phase_ = Phase::kBetweenRequests;
  channel_.set_paused(false);
}

void ClientConnection::on_input_end(std::string_view error) {
  input_ended_ = true;
  if (!error.empty()) return close();
  if (phase_ == Phase::kUpgraded) {
    Fields none;
    exchange_.on_end(none);
    if (response_ended_) start_closing(true);
  } else if (phase_ != Phase::kInExchange || !request_ended_) {
    const bool mid_response = phase_ == Phase::kInExchange && !response_ended_;
    exchange_.abandon();
    mid_response ? abort() : start_closing(true);
  }
  // Otherwise the client has only closed its half, and still gets its answer.
}

void ClientConnection::on_drained() {
  if (channel_.output_finished()) {
    if (input_ended_) return close();
    if (phase_ == Phase::kClosing) timer_.expire_after(kLingerTime);
  }
  phase_ == Phase::kBetweenRequests ? channel_.set_paused(false) : exchange_.on_drained();
}

// A body that ends with the connection would look whole after an orderly end.
void ClientConnection::abort() { http10_ ? close(true) : start_closing(false); }

void ClientConnection::start_closing(bool whole) {
  if (phase_ == Phase::kClosed) return;
  phase_ = Phase::kClosing;
  channel_.set_paused(false);
  if (channel_.output_finished()) {
    return timer_.expire_after(input_ended_ ? Clock::duration::zero() : kLingerTime);
  }
  timer_.expire_after(reception_.pipeline.silence_timeout);
  channel_.finish_output(whole);
}

void ClientConnection::on_timeout() {
  if (phase_ == Phase::kClosing) return close();
  refuse({kRequestTimeout, "the request's head did not arrive in time"});
}

void ClientConnection::close(bool reset) {
  if (std::exchange(phase_, Phase::kClosed) == Phase::kClosed) return;
  timer_.cancel();
  channel_.close(reset);
  exchange_.abandon();
  reception_.on_closed(*this);
}

}  // namespace stashbase::proxy
