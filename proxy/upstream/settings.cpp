#include "proxy/upstream/settings.h"

#include <algorithm>

#include "policy/text.h"

namespace stashbase::proxy {

const policy::Authority* UpstreamSettings::route(const policy::Authority& from) const {
  const auto found = std::ranges::find(routes, from, &Route::from);
  return found == routes.end() ? nullptr : &found->to;
}

const Gateway* UpstreamSettings::gateway_to(const Origin& origin) const {
  if (const Server* own = server(origin.authority); own && own->gateway) return &*own->gateway;
  const auto& chosen =
      origin.transport == Origin::Transport::kCleartext ? cleartext_gateway : gateway;
  if (!chosen || route(origin.authority) || policy::is_loopback(origin.authority.host))
    return nullptr;
  return bypasses(no_proxy, origin.authority) ? nullptr : &*chosen;
}

const UpstreamSettings::Server* UpstreamSettings::server(const policy::Authority& authority) const {
  const auto found = std::ranges::find(servers, authority, &Server::authority);
  return found == servers.end() ? nullptr : &*found;
}

void UpstreamSettings::identify(Origin& origin, const std::vector<std::size_t>& secrets,
                                Fields& fields) const {
  origin.identity.reset();
  const Server* own = server(origin.authority);
  if (!own || std::ranges::count(secrets, own->secret) == 0) return;
  auto [identity, has_token] = own->login->get();
  origin.identity = std::move(identity);
  if (has_token) return;
  fields.remove_if(
      [](std::string_view name) { return policy::equal_ignoring_case(name, "authorization"); });
}

}  // namespace stashbase::proxy
