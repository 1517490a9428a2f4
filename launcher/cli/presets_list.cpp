#include <fmt/core.h>

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "profiles/presets.h"

namespace stashbase::cli {
namespace {

int list(const Arguments& arguments) {
  boost::json::array json;
  std::string text;
  for (const std::string_view name : profiles::preset_names()) {
    const std::string summary = profiles::find_preset(name).value_or(profiles::Preset()).summary;
    json.push_back({{"name", name}, {"summary", summary}});
    text += fmt::format("{} {}\n", styled(Style::kStrong, fmt::format("{:12}", name)), summary);
  }
  print(arguments.has("--json") ? boost::json::serialize(json) + '\n' : text);
  return 0;
}

}  // namespace

Command presets_list_command() {
  return {
      .name = "agent presets list",
      .summary = "List the ready-made rules for registries, code hosts and model APIs",
      .examples = {{"See what a profile's `presets` can name", "stashbase agent presets list"}},
      .run = list,
  };
}

}  // namespace stashbase::cli
