#include "proxy/capture/name_server.h"

#include <sys/socket.h>

#include "proxy/capture/dns.h"

namespace stashbase::proxy {

NameServer::NameServer(Pipeline& pipeline, Descriptor socket)
    : pipeline_(pipeline), watch_(pipeline.loop, std::move(socket), *this) {
  watch_.await_readable();
}

void NameServer::on_readable() {
  std::array<char, 1024> packet;
  sockaddr_storage client{};
  auto* address = reinterpret_cast<sockaddr*>(&client);
  socklen_t address_size = sizeof client;
  const ssize_t size =
      recvfrom(watch_.socket(), packet.data(), packet.size(), 0, address, &address_size);
  if (const auto query =
          parse_dns_query({packet.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))})) {
    const std::string answer = dns_answer(*query, look_up(query->name));
    sendto(watch_.socket(), answer.data(), answer.size(), 0, address, address_size);
  }
  watch_.await_readable();
}

std::optional<Ipv4> NameServer::look_up(const std::string& name) {
  if (name == "localhost" || name.ends_with(".localhost")) return Ipv4{127, 0, 0, 1};
  if (name.empty() || name.ends_with(".arpa")) return std::nullopt;
  if (pipeline_.policy->may_allow(name)) return pipeline_.names.address_of(name);
  pipeline_.recorder.record_unknown_name(name);
  return std::nullopt;
}

}  // namespace stashbase::proxy
