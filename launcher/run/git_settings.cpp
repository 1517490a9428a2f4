#include "launcher/run/git_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "proxy/secrets/base64.h"

namespace stashbase::launcher {
namespace {

// Git picks settings by a repository's URL, in whole segments from the front.
std::string_view repository_prefix(std::string_view pattern) {
  if (const std::size_t wildcard = pattern.find('*'); wildcard != std::string_view::npos) {
    pattern = pattern.substr(0, pattern.rfind('/', wildcard) + 1);
  }
  return pattern.substr(0, pattern.find("/info/"));
}

// Every fetch and push starts with a GET.
bool opens_a_repository(const policy::Rule& rule) {
  return rule.action == policy::Action::kAllow &&
         (rule.methods.empty() || std::ranges::count(rule.methods, "GET") > 0);
}

std::string authorization(const proxy::BoundSecret& secret, const policy::HostPattern& host) {
  const char* user = host.name == "bitbucket.org" ? "x-token-auth" : "x-access-token";
  return proxy::to_base64(fmt::format("{}:{}", user, secret.placeholder));
}

}  // namespace

std::string git_settings(const profiles::Profile& profile,
                         const std::vector<proxy::BoundSecret>& secrets) {
  std::string settings = "[credential]\n\thelper =\n";
  for (const proxy::BoundSecret& secret : secrets) {
    const bool fits_basic = secret.header.empty() || secret.header == "authorization";
    if (!fits_basic || !secret.value_template.empty()) continue;
    for (const policy::Rule& rule : profile.rules.secrets[secret.policy_index].rules) {
      if (!opens_a_repository(rule)) continue;
      std::vector<std::string_view> prefixes(rule.paths.empty() ? 1 : 0);
      for (const auto& path : rule.paths) prefixes.push_back(repository_prefix(path.to_string()));
      for (const policy::HostPattern& host : rule.hosts) {
        for (const std::string_view prefix : prefixes) {
          if (prefix.find_first_of("\"\\") != std::string_view::npos) continue;
          // The empty value drops the header of any other section that matches.
          settings += fmt::format(
              "[http \"https://{}{}\"]\n\textraHeader =\n\textraHeader = Authorization: Basic {}\n",
              host.to_string(), prefix, authorization(secret, host));
        }
      }
    }
  }
  return settings;
}

void include_git_settings(const std::filesystem::path& file, Variables& variables) {
  std::string& count = variables["GIT_CONFIG_COUNT"];
  const unsigned long index = std::strtoul(count.c_str(), nullptr, 10);
  count = std::to_string(index + 1);
  variables[fmt::format("GIT_CONFIG_KEY_{}", index)] = "include.path";
  variables[fmt::format("GIT_CONFIG_VALUE_{}", index)] = file.string();
}

}  // namespace stashbase::launcher
