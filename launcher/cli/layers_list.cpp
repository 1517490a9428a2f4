#include <fmt/format.h>

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/effective.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "profiles/layers.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

int list(const Arguments& arguments) {
  constexpr std::string_view kCauses[] = {"off", "always", "detected", "named", "skipped"};
  const auto folders = profiles::Folders::from_environment();
  const profiles::Selection selection = selected_profile(arguments);
  const auto profile = profiles::parse_profile(profiles::find_profile(selection, folders), folders);
  boost::json::array json;
  std::string text;
  for (const profiles::LayerUse& use : profiles::survey_layers(selection, profile, folders)) {
    const std::string_view cause = kCauses[static_cast<int>(use.cause)];
    boost::json::object fields = layer_fields(use.layer);
    fields["active"] = use.is_active();
    fields["cause"] = cause;
    if (!use.marker.empty()) fields["marker"] = use.marker;
    json.push_back(std::move(fields));
    text += fmt::format(
        "{} {} {}{}\n", styled(Style::kStrong, fmt::format("{:13}", use.layer.name)),
        styled(use.is_active() ? Style::kGood : Style::kFaint, fmt::format("{:8}", cause)),
        policy::printable(use.layer.summary),
        use.marker.empty() ? "" : " (found " + policy::printable(use.marker) + ')');
  }
  print(arguments.has("--json") ? boost::json::serialize(json) + '\n' : text);
  return 0;
}

}  // namespace

Command layers_list_command() {
  return {
      .name = "agent layers list",
      .summary = "List the layers, and say which of them a run here would use",
      .options = with_profile_options({}),
      .examples = {{"See which layers apply here", "stashbase agent layers list"}},
      .run = list,
  };
}

}  // namespace stashbase::cli
