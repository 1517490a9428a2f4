#include "proxy/upstream/settings.h"

#include <algorithm>

namespace stashbase::proxy {

const policy::Authority* UpstreamSettings::route(const policy::Authority& from) const {
  const auto found = std::ranges::find(routes, from, &Route::from);
  return found == routes.end() ? nullptr : &found->to;
}

const Gateway* UpstreamSettings::gateway_to(const Origin& origin) const {
  const auto& chosen =
      origin.transport == Origin::Transport::kCleartext ? cleartext_gateway : gateway;
  if (!chosen || route(origin.authority) || policy::is_loopback(origin.authority.host))
    return nullptr;
  return bypasses(no_proxy, origin.authority) ? nullptr : &*chosen;
}

}  // namespace stashbase::proxy
