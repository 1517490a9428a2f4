#include "profiles/kube_rules.h"

#include <algorithm>
#include <stdexcept>

#include "profiles/kubeconfig.h"

namespace stashbase::profiles::kube {
namespace {

policy::HostPattern only(const policy::Authority& server) {
  return {policy::HostPattern::Kind::kExact, server.host, server.port};
}

void add_login(const Address& server, std::size_t secret, Profile& profile) {
  const policy::Origin origin{.key = "logins.kubernetes", .file = "the kubeconfig"};
  policy::Rule rule{
      .action = policy::Action::kAllow, .hosts = {only(server.authority)}, .origin = origin};
  // A gateway takes one token for all its clusters.
  if (!server.prefix.empty()) rule.paths = {policy::PathPattern::parse(server.prefix + "/*")};
  profile.rules.read_only.push_back({policy::Protocol::kKubernetes, rule.hosts, origin});
  profile.rules.secrets[secret].rules.push_back(std::move(rule));
}

}  // namespace

void add_rules(const Folders& folders, Profile& profile) {
  const auto login = std::ranges::find(profile.secrets, "kubernetes", &Binding::login);
  if (login != profile.secrets.end()) {
    std::optional<Address> server;
    try {
      server = current_context(folders).cluster.address;
    } catch (const std::runtime_error&) {
      // Nothing is opened. A run says why, and a profile can be checked where there is no cluster.
      server.reset();
    }
    if (server)
      add_login(*server, static_cast<std::size_t>(login - profile.secrets.begin()), profile);
  }
  if (std::ranges::count(profile.layers, "kubectl") == 0) return;
  policy::ReadOnly servers{.protocol = policy::Protocol::kKubernetes,
                           .origin = {.file = "layer kubectl"}};
  for (const policy::Authority& server : all_servers(folders))
    servers.hosts.push_back(only(server));
  if (!servers.hosts.empty()) profile.rules.read_only.push_back(std::move(servers));
}

}  // namespace stashbase::profiles::kube
