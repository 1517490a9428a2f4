#include <fmt/core.h>

#include <boost/json/serialize.hpp>
#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/effective.h"
#include "launcher/cli/terminal.h"
#include "profiles/presets.h"

namespace stashbase::cli {
namespace {

using profiles::Preset;

std::string json_of(const Preset& preset) {
  boost::json::array rules;
  for (const auto& [rule, key] : preset.entries) {
    boost::json::object fields = rule_fields(rule);
    fields["credential"] = name_of(key);
    rules.push_back(std::move(fields));
  }
  const boost::json::object result = {
      {"name", preset.name}, {"summary", preset.summary}, {"rules", std::move(rules)}};
  return boost::json::serialize(result) + '\n';
}

std::string usage_of(const Preset& preset) {
  const auto needs_key = [](const auto& entry) { return entry.key == Preset::Key::kRequired; };
  const std::string line = fmt::format("presets = [\"{}\"]", preset.name);
  if (std::ranges::any_of(preset.entries, needs_key)) {
    return fmt::format(
        "# Write {} under [secrets.NAME]: the API is then open to that secret alone.\n"
        "# At the top of a profile that has no secret for it, it is open to anyone's key.\n",
        line);
  }
  return fmt::format("# Write {} at the top of a profile.\n{}", line,
                     preset.secret_rules().empty()
                         ? ""
                         : "# Under [secrets.NAME], it lets that secret go where `key` is set.\n");
}

int show(const Arguments& arguments) {
  if (arguments.operands.empty()) {
    throw std::invalid_argument("name a preset. `stashbase agent presets list` names them all.");
  }
  const std::string_view name = policy::trimmed(arguments.operands.front());
  const auto preset = profiles::find_preset(name);
  if (!preset) {
    throw std::invalid_argument(
        fmt::format("\"{}\": {}", policy::printable(name), profiles::no_such_preset(name)));
  }
  print(arguments.has("--json") ? json_of(*preset)
                                : fmt::format("{}\n{}", preset->text, usage_of(*preset)));
  return 0;
}

}  // namespace

Command presets_show_command() {
  return {
      .name = "agent presets show",
      .summary = "Print what a preset allows, and how to use it",
      .operand = {Operand::Kind::kOptional, "PRESET", "The preset"},
      .examples = {{"See the hosts that npm may reach", "stashbase agent presets show npm"}},
      .run = show,
  };
}

}  // namespace stashbase::cli
