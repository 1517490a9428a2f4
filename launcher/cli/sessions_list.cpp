#include <fmt/chrono.h>
#include <fmt/format.h>

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "launcher/live/control.h"
#include "policy/text.h"

namespace stashbase::cli {
namespace {

using policy::printable;

int list(const Arguments& arguments) {
  boost::json::array items;
  std::string text;
  for (const auto& run :
       launcher::live::list_runs_even_suspended(profiles::Folders::from_environment())) {
    const std::string started =
        run.suspended ? ""
                      : fmt::format("{:%Y-%m-%dT%H:%M:%SZ}",
                                    fmt::gmtime(static_cast<std::time_t>(run.started)));
    items.push_back({{"session", run.session},
                     {"started", started},
                     {"pid", run.pid},
                     {"program", printable(run.program)},
                     {"profile", printable(run.profile)},
                     {"profile_file", printable(run.file.native())},
                     {"policy_fingerprint", run.fingerprint},
                     {"directory", printable(run.directory.native())},
                     {"sandbox", run.contained},
                     {"revoked", run.revoked},
                     {"suspended", run.suspended},
                     {"waiting", run.held.size()}});
    text += fmt::format("{}  {}  {} with profile {} in {}", styled(Style::kStrong, run.session),
                        run.suspended ? "suspended" : started, printable(run.program),
                        printable(run.profile), printable(run.directory.native()));
    if (!run.contained) text += "  no sandbox";
    if (run.revoked) text += "  " + styled(Style::kBad, "revoked");
    if (!run.held.empty()) text += fmt::format("  {} waiting for you", run.held.size());
    text += '\n';
  }
  if (text.empty()) text = "No agent is running.\n";
  print(arguments.has("--json") ? boost::json::serialize(items) + '\n' : text);
  return 0;
}

}  // namespace

Command sessions_list_command() {
  return {
      .name = "agent sessions list",
      .summary = "List your running agents",
      .examples = {{"See which agents are running", "stashbase agent sessions list"}},
      .run = list,
  };
}

}  // namespace stashbase::cli
