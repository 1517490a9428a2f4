#include "proxy/upstream/gateway.h"

#include <charconv>
#include <stdexcept>

#include "policy/text.h"
#include "proxy/secrets/base64.h"

namespace stashbase::proxy {
namespace {

bool names(std::string_view entry, const policy::Authority& destination) {
  if (entry == "*") return true;
  const auto address = policy::parse_address(destination.host);
  std::string_view bits = entry;
  const std::string_view first = policy::take_until(bits, '/');
  if (const auto base = policy::parse_address(first)) {
    int count = policy::is_ipv4(*base) ? 32 : 128;
    const int most = count;
    std::from_chars(bits.begin(), bits.end(), count);
    return address && count >= 0 && count <= most && policy::in_range(*address, first, count);
  }
  entry.remove_prefix(entry.starts_with("*.") ? 2 : entry.starts_with('.') ? 1 : 0);
  const auto domain = policy::parse_authority(entry, destination.port);
  return domain && domain->port == destination.port &&
         (destination.host == domain->host || destination.host.ends_with("." + domain->host));
}

}  // namespace

Gateway Gateway::parse(std::string_view url) {
  url = policy::trimmed(url);
  if (const std::size_t end = url.find("://"); end != std::string_view::npos) {
    if (!policy::equal_ignoring_case(url.substr(0, end), "http")) {
      throw std::invalid_argument("only an http:// proxy is supported, which carries https too");
    }
    url.remove_prefix(end + 3);
  }
  Gateway gateway;
  if (const std::size_t end = url.rfind('@'); end != std::string_view::npos) {
    std::string credentials = policy::percent_decoded(url.substr(0, end));
    if (credentials.find(':') == std::string::npos) credentials += ':';
    gateway.authorization = Secret("Basic " + to_base64(credentials));
    url.remove_prefix(end + 1);
  }
  if (url.ends_with('/')) url.remove_suffix(1);
  auto address = policy::parse_authority(url, 80);
  if (!address) throw std::invalid_argument("expected a URL such as http://proxy.example.com:3128");
  gateway.address = std::move(*address);
  return gateway;
}

bool bypasses(std::string_view no_proxy, const policy::Authority& destination) {
  while (!no_proxy.empty()) {
    const std::size_t end = std::min(no_proxy.find_first_of(", \t"), no_proxy.size());
    if (end > 0 && names(no_proxy.substr(0, end), destination)) return true;
    no_proxy.remove_prefix(std::min(end + 1, no_proxy.size()));
  }
  return false;
}

}  // namespace stashbase::proxy
