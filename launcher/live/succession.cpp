#include "launcher/live/succession.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

#include "profiles/difference_settings.h"
#include "profiles/layers.h"

namespace stashbase::launcher::live {
namespace {

using profiles::Binding;
using profiles::Profile;

template <typename Item>
void copy_inherited(const std::vector<Item>& from, std::vector<Item>& to) {
  std::ranges::copy_if(from, std::back_inserter(to), [](const Item& item) {
    return !profiles::layer_of(item.origin).empty() || item.origin.file == "the kubeconfig";
  });
}

const Binding* secret_named(const Profile& profile, const std::string& name) {
  const auto found = std::ranges::find(profile.secrets, name, &Binding::name);
  return found == profile.secrets.end() ? nullptr : &*found;
}

// Whether the value comes from the same source, and goes into the same parts of a request.
bool is_bound(const Binding& secret, const Profile& first, const Profile& next) {
  const auto binding = [](const Binding& b) {
    return std::tie(b.from, b.command, b.login, b.header, b.value_template, b.query, b.path_prefix);
  };
  const Binding* old = secret_named(first, secret.name);
  const bool reads_file = secret.command.empty() && secret.login.empty();
  return old != nullptr && binding(*old) == binding(secret) &&
         (!reads_file || first.secret_file == next.secret_file);
}

}  // namespace

void inherit(const Profile& first, Profile& next) {
  next.layers = first.layers;
  copy_inherited(first.rules.deny_hosts, next.rules.deny_hosts);
  copy_inherited(first.rules.read_only, next.rules.read_only);
  for (policy::SecretRules& secret : next.rules.secrets) {
    const auto old =
        std::ranges::find(first.rules.secrets, secret.name, &policy::SecretRules::name);
    if (old != first.rules.secrets.end()) copy_inherited(old->rules, secret.rules);
  }
}

void drop_unbound_secrets(const Profile& first, Profile& next) {
  for (auto i = std::ssize(next.secrets) - 1; i >= 0; --i) {
    if (is_bound(*(next.secrets.begin() + i), first, next)) continue;
    next.secrets.erase(next.secrets.begin() + i);
    next.rules.secrets.erase(next.rules.secrets.begin() + i);
  }
  next.tests.clear();  // They name secrets by their places.
}

std::vector<std::string> keys_needing_restart(Profile first, Profile next,
                                              const profiles::Folders& folders) {
  std::set<std::string> keys;
  for (const Binding& secret : next.secrets) {
    const Binding* old = secret_named(first, secret.name);
    if (!is_bound(secret, first, next) || old->env != secret.env ||
        old->placeholder != secret.placeholder || old->refresh != secret.refresh)
      keys.insert("secrets." + secret.name);
  }
  // Without raw_tcp, the agent's clients were given no public roots.
  const bool lacks_roots = first.rules.raw_tcp.empty() && !next.rules.raw_tcp.empty();
  if (lacks_roots) keys.insert("raw_tcp");
  for (Profile* profile : {&first, &next}) {
    // What the proxy decides is in force at once.
    profile->rules = {};
    profile->secrets.clear();
    profile->ask_timeout = {};
    for (profiles::McpServer& server : profile->mcp_servers) {
      if (server.is_http()) server.tools.clear();
    }
  }
  for (const auto& entry : profiles::changed_settings(first, next, folders))
    keys.insert(entry.kind);
  return {keys.begin(), keys.end()};
}

}  // namespace stashbase::launcher::live
