#include "proxy/secrets/in_target.h"

namespace stashbase::proxy {

std::optional<std::size_t> find_in_target(std::string_view target, const BoundSecret& secret) {
  std::string_view query = target;
  const std::string_view path = policy::take_until(query, '?');
  if (const std::string_view start = secret.path_prefix;
      !start.empty() && path.starts_with(start)) {
    std::string_view rest = path.substr(start.size());
    if (policy::take_until(rest, '/') == secret.placeholder) return start.size();
  }
  while (!secret.query.empty() && !query.empty()) {
    std::string_view value = policy::take_until(query, '&');
    if (policy::take_until(value, '=') == secret.query && value == secret.placeholder) {
      return value.data() - target.data();
    }
  }
  return std::nullopt;
}

}  // namespace stashbase::proxy
