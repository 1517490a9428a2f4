#include "proxy/upstream/dial.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <sys/socket.h>

#include <algorithm>
#include <system_error>

#include "proxy/http/http1_writer.h"
#include "proxy/net/reserved_port.h"
#include "proxy/net/socket_address.h"

namespace stashbase::proxy {
namespace {

// How long an address has before the next one is tried beside it (RFC 8305).
constexpr auto kHeadStart = std::chrono::milliseconds(250);
// Keeps a silent stream alive in the tables of NAT gateways, and finds a peer that is gone.
constexpr int kKeepAliveSeconds = 30;

// Returns no descriptor, and sets errno, if it fails at once.
Descriptor start_connecting(const SocketAddress& address) {
  Descriptor socket(::socket(address.family(), SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  if (!socket) return {};
  const int on = 1;
  setsockopt(socket.get(), SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
  setsockopt(socket.get(), IPPROTO_TCP, TCP_KEEPIDLE, &kKeepAliveSeconds, sizeof(int));
  const int result = connect(socket.get(), address.get(), address.size());
  return result == 0 || errno == EINPROGRESS ? std::move(socket) : Descriptor();
}

}  // namespace

class Dial::Attempt final : Watch::Handler {
 public:
  Attempt(Dial& dial, Descriptor socket, const policy::Address& to)
      : watch(dial.network_.loop, std::move(socket), *this), address(to), dial_(dial) {
    watch.await_writable();
  }

  Watch watch;
  policy::Address address;

 private:
  void on_writable() override {
    int error = 0;
    socklen_t size = sizeof error;
    getsockopt(watch.socket(), SOL_SOCKET, SO_ERROR, &error, &size);
    dial_.on_attempt_ended(*this, error);
  }

  Dial& dial_;
};

Dial::Dial(Network& network, Origin origin, policy::Reach reach, bool offer_http2, Caller& caller)
    : network_(network),
      origin_(std::move(origin)),
      route_(network.settings.route(origin_.authority)),
      gateway_(network.settings.gateway_to(origin_)),
      offer_http2_(offer_http2),
      reach_(reach),
      caller_(caller),
      deadline_(network.loop,
                [this] {
                  fail(kUpstreamTimeout, channel_  ? "did not finish the handshake in time"
                                         : lookup_ ? "was not resolved in time"
                                                   : "did not accept a connection in time");
                }),
      stagger_(network.loop, [this] { try_next(); }) {
  deadline_.expire_after(network.settings.connect_timeout);
  // A gateway may reach any private address, so a wildcard's names are looked up here first.
  if (gateway_ && reach_ == policy::Reach::kPublic) {
    resolve(origin_.authority.host, &Dial::on_checked);
  } else {
    resolve(first_hop().host, &Dial::on_resolved);
  }
}

const policy::Authority& Dial::first_hop() const {
  return gateway_ ? gateway_->address : route_ ? *route_ : origin_.authority;
}

void Dial::resolve(const std::string& host, void (Dial::*then)(const Resolver::Answer&)) {
  lookup_ =
      std::make_shared<Resolver::Callback>([this, then](auto& answer) { (this->*then)(answer); });
  network_.resolver.resolve(host, lookup_);
}

// Behind a gateway, outside names often do not resolve at all.
void Dial::on_checked(const Resolver::Answer& answer) {
  for (const policy::Address& address : answer.addresses) {
    if (policy::reach_of(address) > reach_) return refuse(address);
  }
  resolve(first_hop().host, &Dial::on_resolved);
}

Dial::~Dial() = default;

void Dial::cancel() {
  lookup_.reset();
  attempts_.clear();
  deadline_.cancel();
  stagger_.cancel();
  if (channel_) channel_->close();
}

void Dial::on_resolved(const Resolver::Answer& answer) {
  lookup_.reset();
  if (!answer.error.empty()) return fail(kUpstreamDns, "cannot be resolved: " + answer.error);
  std::ranges::copy_if(answer.addresses, std::back_inserter(untried_), [&](auto& address) {
    return route_ || gateway_ || policy::reach_of(address) <= reach_;
  });
  untried_.empty() ? refuse(answer.addresses.front()) : try_next();
}

void Dial::refuse(const policy::Address& refused) {
  fail(kAddressRefused,
       fmt::format(fmt::runtime(policy::reach_of(refused) == policy::Reach::kPrivate
                                    ? "leads to the private address {}, which a wildcard never "
                                      "reaches: allow the host by its exact name"
                                    : "leads to the local address {}, which is reached only where "
                                      "a rule names that address or [upstream] resolve gives it"),
                   policy::to_string(refused)));
}

void Dial::try_next() {
  while (!untried_.empty()) {
    // The families take turns, as it is usually a whole family that is broken.
    auto next = std::ranges::find_if(untried_, [&](auto& address) {
      return attempts_.empty() ||
             policy::is_ipv4(address) != policy::is_ipv4(attempts_.back().address);
    });
    if (next == untried_.end()) next = untried_.begin();
    const policy::Address address = *next;
    untried_.erase(next);
    if (Descriptor socket = start_connecting({address, first_hop().port})) {
      attempts_.emplace_back(*this, std::move(socket), address);
      return stagger_.expire_after(kHeadStart);
    }
    last_error_ = errno;
  }
  if (attempts_.empty()) {
    fail(kUpstreamConnect, "cannot be reached: " + std::generic_category().message(last_error_));
  }
}

void Dial::on_attempt_ended(Attempt& attempt, int error) {
  if (error != 0) {
    last_error_ = error;
    attempts_.remove_if([&](const Attempt& other) { return &other == &attempt; });
    return try_next();
  }
  if (policy::reach_of(attempt.address) == policy::Reach::kLocal &&
      is_reserved_port(first_hop().port)) {
    return fail(kAddressRefused, "is the port of stashbase's editor, which no profile can open");
  }
  needed_ = gateway_ ? reach_ : route_ ? policy::Reach::kPublic : policy::reach_of(attempt.address);
  channel_ = std::make_unique<Channel>(network_.loop, attempt.watch.release());
  channel_->set_owner(*this);
  attempts_.clear();
  stagger_.cancel();
  // Gateways refuse to tunnel to port 80, and take such requests themselves.
  if (!gateway_ || origin_.transport == Origin::Transport::kCleartext) return on_through();

  gateway_answer_ = std::make_unique<Http1Reader>(Http1Reader::Kind::kResponses);
  gateway_answer_->set_bodiless(true);
  Head request{.method = "CONNECT", .target = origin_.authority.to_string()};
  request.fields.add("Host", request.target);
  Http1Writer(*channel_).head(request, {.proxy_authorization = gateway_->authorization.reveal()});
}

std::size_t Dial::on_input(std::string_view bytes) {
  if (!gateway_answer_) return 0;
  std::string_view rest = bytes;
  const Http1Reader::Event event = gateway_answer_->next(rest).event;
  if (event == Http1Reader::Event::kNeedMore) return 0;
  const int status = event == Http1Reader::Event::kHead ? gateway_answer_->head().status : 0;
  if (status / 100 == 2) {
    gateway_answer_.reset();
    on_through();
  } else {
    fail(kUpstreamConnect,
         status == 407 ? "needs a login: write the proxy's URL as http://user:password@host:port"
         : status == 0 ? "got an answer that is not HTTP"
                       : fmt::format("was refused with status {}", status));
  }
  return bytes.size() - rest.size();
}

void Dial::on_through() {
  if (!origin_.tls()) return on_secured();
  channel_->start_tls(network_.verifier.connect_to(origin_, offer_http2_));
}

void Dial::on_secured() {
  deadline_.cancel();
  const unsigned char* protocol = nullptr;
  unsigned size = 0;
  if (origin_.tls()) SSL_get0_alpn_selected(channel_->tls(), &protocol, &size);
  const bool http2 = origin_.transport == Origin::Transport::kCleartextHttp2 ||
                     std::string_view(reinterpret_cast<const char*>(protocol), size) == "h2";
  caller_.on_dialled({origin_, std::move(channel_), needed_, http2,
                      origin_.transport == Origin::Transport::kCleartext ? gateway_ : nullptr});
}

void Dial::on_input_end(std::string_view error) {
  if (gateway_answer_) return fail(kUpstreamConnect, "got no answer");
  const bool untrusted = error.find("issuer") != std::string_view::npos ||
                         error.find("self-signed") != std::string_view::npos;
  fail(kUpstreamTls,
       fmt::format("failed the TLS handshake: {}{}", error.empty() ? "it hung up" : error,
                   untrusted ? " (if its CA is private, add that to [upstream] ca_files)" : ""));
}

void Dial::fail(Failure::Kind kind, std::string_view problem) {
  cancel();
  const std::string way =
      gateway_ ? fmt::format(", through the proxy {},", gateway_->address.to_string()) : "";
  caller_.on_dial_failed(
      {kind, fmt::format("{}{} {}", origin_.authority.to_string(), way, problem)});
}

}  // namespace stashbase::proxy
