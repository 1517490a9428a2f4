#include <fmt/format.h>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "launcher/live/control.h"
#include "launcher/live/socket.h"
#include "policy/text.h"

namespace stashbase::cli {
namespace {

namespace live = launcher::live;

int revoke(const Arguments& arguments) {
  if (arguments.has("--all") != arguments.operands.empty()) {
    throw std::invalid_argument(
        "give either a run's id, from `stashbase agent sessions list`, or --all.");
  }
  const auto folders = profiles::Folders::from_environment();
  std::vector<std::string> sessions;
  if (arguments.has("--all")) {
    for (const live::Run& run : live::list_runs_even_suspended(folders))
      sessions.push_back(run.session);
  } else {
    sessions.push_back(policy::lowered(policy::trimmed(arguments.operands.front())));
  }
  std::vector<std::string> revoked;
  std::string text;
  for (const std::string& session : sessions) {
    try {
      live::revoke(folders, session);
      revoked.push_back(session);
      text += fmt::format("The run {} is revoked: the proxy denies all its requests.\n", session);
    } catch (const std::runtime_error& error) {
      report_error(error.what());  // The others are still to be cut off.
    }
  }
  boost::json::object result;
  result["revoked"] = live::array_of(revoked);
  if (sessions.empty()) text = "No agent is running.\n";
  print(arguments.has("--json") ? boost::json::serialize(result) + '\n' : text);
  return revoked == sessions ? 0 : kFailureStatus;
}

}  // namespace

Command sessions_revoke_command() {
  return {
      .name = "agent sessions revoke",
      .summary = "Cut a running agent off from the network and its secrets",
      .options = {{"--all", "", "Every running agent"}},
      .operand = {Operand::Kind::kOptional, "SESSION", "The run"},
      .examples = {{"Cut every agent off", "stashbase agent sessions revoke --all"}},
      .run = revoke,
  };
}

}  // namespace stashbase::cli
