#include "launcher/run/config_env.h"

#include <fmt/format.h>

#include <stdexcept>

#include "launcher/cli/confirm.h"
#include "profiles/config_env.h"
#include "profiles/variable_names.h"

namespace stashbase::launcher {

void settle_config_env(const std::vector<std::string>& assignments, profiles::Profile& profile) {
  for (std::string_view value : assignments) {
    if (value.find('=') == std::string_view::npos) {
      throw std::runtime_error(
          "--config-env takes NAME=value, as in --config-env LOG_LEVEL=debug.");
    }
    const std::string name(policy::take_until(value, '='));
    std::erase_if(profile.config_env, [&](const auto& earlier) { return earlier.name == name; });
    profiles::ConfigVariable variable{name, std::string(value), false, {"--config-env"}};
    if (const std::string problem = profiles::config_problem(variable, profile); !problem.empty()) {
      throw std::runtime_error(
          fmt::format("--config-env {}: {}", profiles::is_variable(name) ? name : "", problem));
    }
    profile.config_env.push_back(std::move(variable));
  }
  for (const profiles::ConfigVariable& variable : profile.config_env) {
    if (variable.not_sensitive || !profiles::looks_secret(variable.name, variable.value)) continue;
    const std::string finding =
        fmt::format("{}, from {}, looks secret, and the agent would see its value", variable.name,
                    variable.origin.to_string());
    if (cli::confirm(finding + ". Pass it on?")) continue;
    throw std::runtime_error(fmt::format(
        R"({}. Bind it as [secrets.{}], or if it is harmless write {} = {{ value = "...", not_sensitive = true }} under [config_env].)",
        finding, variable.name, variable.name));
  }
}

}  // namespace stashbase::launcher
