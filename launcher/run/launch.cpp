#include "launcher/run/launch.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "ca/bundle.h"
#include "launcher/cli/confirm.h"
#include "launcher/login/browser.h"
#include "launcher/login/services.h"
#include "launcher/mcp/handover.h"
#include "launcher/project/visit.h"
#include "launcher/run/backend.h"
#include "launcher/run/clients.h"
#include "launcher/run/command_rules.h"
#include "launcher/run/file_view.h"
#include "launcher/run/git_settings.h"
#include "launcher/run/ports.h"
#include "launcher/run/secrets.h"
#include "launcher/run/trust_stores.h"
#include "launcher/seatbelt/plan.h"

namespace stashbase::launcher {
namespace {

constexpr const char* kAuthorityFile = "ca.pem";
constexpr const char* kBundleFile = "ca-bundle.pem";
constexpr const char* kWgetFile = "wgetrc";

std::vector<std::string> command_or_shell(const std::vector<std::string>& command) {
  if (!command.empty()) return command;
  const char* shell = std::getenv("SHELL");
  return {shell && *shell ? shell : "/bin/sh"};
}

// The agent's own loopback is reached directly, unless a rule names it: then the host's is meant.
std::string direct_hosts(const policy::Rules& rules) {
  std::vector<std::string_view> hosts{"localhost", "127.0.0.1", "::1"};
  const auto leave_out = [&](const std::vector<policy::Rule>& list) {
    for (const policy::Rule& rule : list) {
      if (rule.action != policy::Action::kAllow) continue;
      for (const policy::HostPattern& host : rule.hosts) {
        if (host.kind == policy::HostPattern::Kind::kExact) std::erase(hosts, host.name);
      }
    }
  };
  leave_out(rules.network);
  leave_out(rules.egress_hosts);
  for (const policy::SecretRules& secret : rules.secrets) leave_out(secret.rules);
  return fmt::to_string(fmt::join(hosts, ","));
}

// A client takes tens of milliseconds to parse the public roots, at each start. They are left out
// where it can meet only the proxy and the agent's own servers.
std::string bundle_for(const Setting& setting, const std::string& authority) {
  const bool enclosed = setting.containment == sandbox::Containment::kNamespaces &&
                        setting.profile.rules.raw_tcp.empty() &&
                        setting.profile.ports.loopback.empty();
  const char* chosen = std::getenv("SSL_CERT_FILE");
  if (enclosed && !setting.options.trust_proxy_ca && !(chosen && *chosen)) {
    if (const auto added = ca::added_roots()) return *added + authority;
  }
  return ca::trust_bundle(ca::system_roots_file(), authority);
}

void give_authority(const Setting& setting, sandbox::Launch& launch) {
  launch.files.push_back({kWgetFile, fmt::format("ca_certificate = {}\n",
                                                 (setting.runtime_folder / kBundleFile).native())});
  auto shown_at =
      setting.options.trust_proxy_ca ? ca::system_bundles() : std::vector<std::filesystem::path>{};
  const std::string pem = setting.authority_pem();
  launch.files.push_back({kAuthorityFile, pem});
  launch.files.push_back({kBundleFile, bundle_for(setting, pem), std::move(shown_at)});
}

}  // namespace

Plan plan_launch(const Setting& setting, const std::vector<proxy::BoundSecret>& secrets,
                 project::Visit& visit, login::Logins& logins, login::Services& services,
                 login::Browser& browser) {
  const profiles::Profile& profile = setting.profile;
  auto [variables, dropped] = inherit_variables(profile.env_allow);
  sandbox::Launch launch{.command = command_or_shell(setting.options.command),
                         .read_only = setting.pinned_files};

  for (const auto& variable : profile.config_env) variables[variable.name] = variable.value;
  for (auto& [name, value] : variables) conceal(value, secrets);
  for (std::string& word : launch.command) conceal(word, secrets);
  logins.find(setting, launch.command);
  Variables placeholders;
  for (const proxy::BoundSecret& secret : secrets) {
    const profiles::Binding& binding = profile.secrets[secret.policy_index];
    if (!binding.login.empty()) continue;
    variables.erase(binding.from);
    std::erase(dropped, binding.from);
    // An adapter would make the agent use a key that it ignores outside.
    (logins.outranks(binding.env) ? variables : placeholders)[binding.env] = secret.placeholder;
  }
  prepare_clients({.proxy_url = setting.proxy_url,
                   .direct_hosts = direct_hosts(profile.rules),
                   .bundle = setting.runtime_folder / kBundleFile,
                   .authority = setting.runtime_folder / kAuthorityFile,
                   .wgetrc = setting.runtime_folder / kWgetFile,
                   .contained = setting.options.contained},
                  std::move(placeholders), variables, launch.command);
  add_git_settings(variables);

  if (setting.containment == sandbox::Containment::kNamespaces) {
    std::ranges::move(resolver_files(), std::back_inserter(launch.files));
  }
  mcp::hand_over(setting, secrets, launch, variables);
  for (const auto& identity : profile.upstream.client_certificates)
    launch.hidden.push_back(identity.key);
  plan_files(setting, launch, variables);
  services.equip(setting, launch, variables);
  std::erase_if(dropped, [&, &all = variables](const std::string& name) {
    return all.contains(name) || services.replace(name);
  });
  if (!setting.checkout.empty())
    launch.areas.push_back({sandbox::Area::Kind::kEmpty, setting.checkout});
  std::vector<std::string> notes;
  logins.leave_out(launch.hidden);
  if (setting.options.contained) notes = visit.plan(setting, secrets, launch, variables);
  give_authority(setting, launch);
  if (setting.containment == sandbox::Containment::kNamespaces) {
    logins.show(visit.private_folder(), launch, notes);
    give_trust_stores(setting, visit.private_folder().source, launch);
    if (cli::can_confirm()) browser.offer(visit.private_folder(), variables);
  }
  plan_commands(setting, launch, variables);
  plan_process(setting, launch, variables);
  if (setting.containment == sandbox::Containment::kSeatbelt) {
    std::ranges::move(seatbelt::plan(setting, launch, variables), std::back_inserter(notes));
  } else {
    launch.environment = flattened(variables);
  }
  return {std::move(launch), std::move(dropped), std::move(notes)};
}

Plan plan_launch(const Setting& setting, const std::vector<proxy::BoundSecret>& secrets,
                 project::Visit& visit) {
  login::Logins logins;
  login::Browser browser;
  login::Services services(setting.profile, setting.folders);
  return plan_launch(setting, secrets, visit, logins, services, browser);
}

}  // namespace stashbase::launcher
