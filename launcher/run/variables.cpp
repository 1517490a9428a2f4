#include "launcher/run/variables.h"

#include <unistd.h>

#include <algorithm>

#include "policy/text.h"
#include "profiles/variable_names.h"

namespace stashbase::launcher {

Inherited inherit_variables(const std::vector<std::string>& allowed) {
  Inherited inherited;
  for (char** entry = environ; *entry; ++entry) {
    std::string_view value = *entry;
    const std::string_view name = policy::take_until(value, '=');
    if (profiles::looks_secret(name, value) && std::ranges::find(allowed, name) == allowed.end()) {
      inherited.dropped.emplace_back(name);
    } else if (!name.empty()) {
      inherited.kept.emplace(name, value);
    }
  }
  // Git refuses to start if one of the settings that GIT_CONFIG_COUNT counts is missing.
  for (const std::string& name : inherited.dropped) {
    if (name.starts_with("GIT_CONFIG_VALUE_")) inherited.kept[name] = "";
  }
  std::ranges::sort(inherited.dropped);
  return inherited;
}

std::vector<std::string> flattened(const Variables& variables) {
  std::vector<std::string> entries;
  for (const auto& [name, value] : variables) entries.push_back(std::string(name) += "=" + value);
  return entries;
}

}  // namespace stashbase::launcher
