#include "proxy/upstream/dial.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <algorithm>
#include <system_error>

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

Dial::Dial(Network& network, Origin origin, policy::Reach reach, Caller& caller)
    : network_(network),
      origin_(std::move(origin)),
      route_(network.settings.route(origin_.authority)),
      reach_(reach),
      caller_(caller),
      lookup_(std::make_shared<Resolver::Callback>([this](auto& answer) { on_resolved(answer); })),
      deadline_(network.loop,
                [this] {
                  fail(kUpstreamTimeout, channel_  ? "did not finish the TLS handshake in time"
                                         : lookup_ ? "was not resolved in time"
                                                   : "did not accept a connection in time");
                }),
      stagger_(network.loop, [this] { try_next(); }) {
  deadline_.expire_after(network.settings.connect_timeout);
  network.resolver.resolve(route_ ? route_->host : origin_.authority.host, lookup_);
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
    return route_ || policy::reach_of(address) <= reach_;
  });
  if (!untried_.empty()) return try_next();

  const policy::Address& refused = answer.addresses.front();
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
    if (Descriptor socket =
            start_connecting({address, (route_ ? *route_ : origin_.authority).port})) {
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
  if (!route_) needed_ = policy::reach_of(attempt.address);
  channel_ = std::make_unique<Channel>(network_.loop, attempt.watch.release(),
                                       static_cast<Channel::Owner&>(*this));
  attempts_.clear();
  stagger_.cancel();
  origin_.tls ? channel_->start_tls(network_.verifier.connect_to(origin_.authority)) : on_secured();
}

void Dial::on_secured() {
  deadline_.cancel();
  caller_.on_dialled(std::move(channel_), needed_);
}

void Dial::on_input_end(std::string_view error) {
  const bool untrusted = error.find("issuer") != std::string_view::npos ||
                         error.find("self-signed") != std::string_view::npos;
  fail(kUpstreamTls,
       fmt::format("failed the TLS handshake: {}{}", error.empty() ? "it hung up" : error,
                   untrusted ? " (if its CA is private, add that to [upstream] ca_files)" : ""));
}

void Dial::fail(Failure::Kind kind, std::string_view problem) {
  cancel();
  caller_.on_dial_failed({kind, fmt::format("{} {}", origin_.authority.to_string(), problem)});
}

}  // namespace stashbase::proxy
