#include "launcher/run/ports.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <stdexcept>

#include "proxy/net/reserved_port.h"
#include "proxy/net/socket_address.h"

namespace stashbase::launcher {
namespace {

using proxy::Descriptor;
using proxy::SocketAddress;
// Makes a socket of a family and type, on one side of the wall.
using Side = std::function<Descriptor(int, int)>;

constexpr std::uint16_t kDnsPort = 53;
// On loopback, only a server whose queue is full takes any time, and the proxy must not wait for
// it.
constexpr timeval kConnectPatience{.tv_usec = 100'000};

Descriptor host_socket(int family, int type) {
  return Descriptor(socket(family, type | SOCK_CLOEXEC, 0));
}

// Sets errno if it fails.
Descriptor bound(const Side& side, int family, int type, std::uint16_t port) {
  Descriptor made = side(family, type);
  const int reuse = type == SOCK_STREAM ? 1 : 0;
  setsockopt(made.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse);
  const auto address = SocketAddress::loopback(family, port);
  const bool ready = made && bind(made.get(), address.get(), address.size()) == 0 &&
                     (type != SOCK_STREAM || listen(made.get(), SOMAXCONN) == 0);
  return ready && fcntl(made.get(), F_SETFL, O_NONBLOCK) == 0 ? std::move(made) : Descriptor();
}

// A server on "localhost" may listen in either family.
Descriptor connected(const Side& side, std::uint16_t port) {
  for (const int family : {AF_INET, AF_INET6}) {
    Descriptor made = side(family, SOCK_STREAM);
    setsockopt(made.get(), SOL_SOCKET, SO_SNDTIMEO, &kConnectPatience, sizeof kConnectPatience);
    const auto address = SocketAddress::loopback(family, port);
    if (connect(made.get(), address.get(), address.size()) == 0 &&
        fcntl(made.get(), F_SETFL, O_NONBLOCK) == 0) {
      return made;
    }
  }
  return {};
}

// Asks last, because a port is reserved before anything listens on it.
Descriptor connected_on_host(std::uint16_t port) {
  Descriptor made = connected(host_socket, port);
  return proxy::is_reserved_port(port) ? Descriptor() : std::move(made);
}

Side side_of(sandbox::Sandbox& sandbox) {
  return [&sandbox](int family, int type) { return sandbox.new_socket(family, type); };
}

// On "localhost", in each family that the machine has. None, with errno set, if that fails.
std::vector<Descriptor> listeners_on(const Side& side, std::uint16_t port) {
  std::vector<Descriptor> listeners;
  for (const int family : {AF_INET, AF_INET6}) {
    if (Descriptor listener = bound(side, family, SOCK_STREAM, port)) {
      listeners.push_back(std::move(listener));
    } else if (family == AF_INET || errno == EADDRINUSE) {
      return {};
    }
  }
  return listeners;
}

void join(std::string_view key, std::uint16_t port, const Side& clients,
          const std::function<Descriptor()>& connect, proxy::Proxy& proxy) {
  std::vector<Descriptor> listeners = listeners_on(clients, port);
  if (listeners.empty()) {
    throw std::runtime_error(
        fmt::format("sandbox.{}: cannot listen on port {}: {}. Free it, or choose another.", key,
                    port, std::generic_category().message(errno)));
  }
  for (Descriptor& listener : listeners) proxy.forward(std::move(listener), connect);
}

}  // namespace

void connect_sandbox_network(const profiles::Ports& ports, sandbox::Sandbox& sandbox,
                             proxy::Proxy& proxy) {
  const Side inside = side_of(sandbox);
  Descriptor resolver = bound(inside, AF_INET, SOCK_DGRAM, kDnsPort);
  if (!resolver)
    throw std::system_error(errno, std::generic_category(), "cannot start the sandbox's resolver");
  proxy.answer_lookups(std::move(resolver));
  for (const std::uint16_t port : ports.loopback)
    join(
        "loopback_ports", port, inside, [port] { return connected_on_host(port); }, proxy);
  for (const std::uint16_t port : ports.published)
    join(
        "publish_ports", port, host_socket, [inside, port] { return connected(inside, port); },
        proxy);
}

bool forward_callback(std::uint16_t port, sandbox::Sandbox& sandbox, proxy::Proxy& proxy) {
  proxy.end_callback();  // An agent may use the same port for its next attempt.
  std::vector<Descriptor> listeners = listeners_on(host_socket, port);
  if (listeners.empty()) return false;
  proxy.forward_callback(std::move(listeners),
                         [inside = side_of(sandbox), port] { return connected(inside, port); });
  return true;
}

// Other entries of the host's would lead a client to addresses that the sandbox cannot reach.
std::vector<sandbox::RuntimeFile> resolver_files() {
  std::string hosts;
  std::ifstream known("/etc/hosts");
  for (std::string line; std::getline(known, line);) {
    const std::string_view entry = policy::trimmed(line);
    if (entry.starts_with("127.") || entry.starts_with("::1")) hosts += line + '\n';
  }
  std::array<char, HOST_NAME_MAX + 1> name{};
  gethostname(name.data(), name.size() - 1);
  hosts += fmt::format("127.0.0.1 localhost {}\n", name.data());
  return {{"resolv.conf", "nameserver 127.0.0.1\n", {"/etc/resolv.conf"}},
          {"hosts", hosts, {"/etc/hosts"}}};
}

}  // namespace stashbase::launcher
