#include "launcher/run/git_settings.h"

#include <fmt/format.h>

#include <cstdlib>

#include "proxy/secrets/git_offer.h"

namespace stashbase::launcher {
namespace {

void add(Variables& variables, std::string_view key, std::string_view value) {
  std::string& count = variables["GIT_CONFIG_COUNT"];
  const unsigned long index = std::strtoul(count.c_str(), nullptr, 10);
  count = std::to_string(index + 1);
  variables[fmt::format("GIT_CONFIG_KEY_{}", index)] = key;
  variables[fmt::format("GIT_CONFIG_VALUE_{}", index)] = value;
}

}  // namespace

void add_git_settings(Variables& variables) {
  add(variables, "credential.helper", "");
  add(variables, "http.extraHeader", fmt::format("{}: 1", proxy::kGitOfferHeader));
}

}  // namespace stashbase::launcher
