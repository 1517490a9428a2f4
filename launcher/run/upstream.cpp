#include "launcher/run/upstream.h"

#include <fmt/core.h>

#include <cstdlib>
#include <stdexcept>

namespace stashbase::launcher {
namespace {

struct Source {
  std::string_view name;
  std::string_view value;
};

// In curl's order.
Source first_set(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (const char* value = std::getenv(name); value && *value) return {name, value};
  }
  return {};
}

std::optional<proxy::Gateway> gateway_from(const std::string& in_profile, const Source& variable) {
  const Source source = in_profile.empty() ? variable : Source{"upstream.proxy", in_profile};
  if (source.value.empty() || in_profile == profiles::Upstream::kDirect) return std::nullopt;
  try {
    return proxy::Gateway::parse(source.value);
  } catch (const std::invalid_argument& problem) {
    throw std::runtime_error(
        fmt::format(R"({}: {}. To connect directly, write proxy = "none" under [upstream].)",
                    source.name, problem.what()));
  }
}

}  // namespace

proxy::UpstreamSettings upstream_settings(const profiles::Upstream& upstream) {
  proxy::UpstreamSettings settings{
      .ca_files = upstream.ca_files,
      .gateway = gateway_from(upstream.proxy,
                              first_set({"https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"})),
      .cleartext_gateway = gateway_from(
          upstream.proxy, first_set({"http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"})),
      .no_proxy = std::string(first_set({"no_proxy", "NO_PROXY"}).value)};
  for (const auto& [from, to] : upstream.resolve) settings.routes.push_back({from, to});
  for (const auto& [hosts, certificate, key] : upstream.client_certificates) {
    settings.client_certificates.push_back({hosts, certificate, key});
  }
  return settings;
}

}  // namespace stashbase::launcher
