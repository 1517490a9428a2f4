#include "profiles/config_env.h"

#include <fmt/format.h>

#include "profiles/variable_names.h"

namespace stashbase::profiles {
namespace {

constexpr std::size_t kMaxValueBytes = std::size_t{64} << 10;
constexpr std::size_t kMaxTotalBytes = std::size_t{256} << 10;
constexpr std::size_t kMaxVariables = 1000;

ConfigVariable variable_in(const Value& entry) {
  ConfigVariable variable{.name = std::string(entry.name()), .origin = entry.origin()};
  std::optional<Table> table = entry.is_table() ? entry.table() : std::nullopt;
  const std::optional<Value> value = table ? table->require("value", "\"x\"") : entry;
  if (value) variable.value = value->scalar().value_or("");
  if (!table) return variable;
  for (const char* mark : {"not_sensitive", "not_secret"}) {
    if (const auto given = table->take(mark))
      variable.not_sensitive = given->boolean().value_or(false);
  }
  table->refuse_the_rest();
  return variable;
}

}  // namespace

std::string config_problem(const ConfigVariable& variable, const Profile& profile) {
  if (!is_variable(variable.name)) return "not a variable's name. Use letters, digits and _.";
  if (is_reserved_variable(variable.name) || variable.name.starts_with("STASHBASE_")) {
    return "the sandbox or the proxy depends on this variable. Remove it.";
  }
  for (const Binding& secret : profile.secrets) {
    if (variable.name == secret.env || variable.name == secret.from) {
      return fmt::format("secrets.{} uses this variable. Remove one of the two.", secret.name);
    }
  }
  if (variable.value.find('\0') != std::string::npos)
    return "a variable cannot hold NUL. Remove it.";
  std::size_t total = variable.name.size() + variable.value.size();
  for (const auto& other : profile.config_env) total += other.name.size() + other.value.size();
  if (variable.value.size() > kMaxValueBytes || total > kMaxTotalBytes ||
      profile.config_env.size() >= kMaxVariables) {
    return fmt::format(
        "over the limit of {} KiB for a value, or {} KiB or {} variables in all. Put it in a file.",
        kMaxValueBytes >> 10, kMaxTotalBytes >> 10, kMaxVariables);
  }
  return {};
}

void parse_config_env(const Table& table, Profile& profile) {
  for (const Value& entry : table.rest()) {
    ConfigVariable variable = variable_in(entry);
    const std::string problem = config_problem(variable, profile);
    problem.empty() ? profile.config_env.push_back(std::move(variable))
                    : entry.report_name(problem);
  }
}

}  // namespace stashbase::profiles
