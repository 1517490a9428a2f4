#include "profiles/learn/learn.h"

#include <fmt/format.h>

#include <boost/json/value.hpp>
#include <optional>

#include "launcher/cli/change.h"
#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/observed.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

namespace json = boost::json;
using profiles::learn::Proposal;

std::vector<std::string> values_of(const Arguments& arguments, std::string_view option) {
  const auto values = arguments.values(option);
  return {values.begin(), values.end()};
}

std::string omissions_of(const Proposal& proposal) {
  std::string text = proposal.left_out.empty() ? "" : "Left out:\n";
  for (const auto& [request, reason] : proposal.left_out)
    text += fmt::format("  {}\n    {}\n", request, reason);
  if (proposal.more_left_out > 0) text += fmt::format("  and {} more\n", proposal.more_left_out);
  return text;
}

int learn(const Arguments& arguments) {
  arguments.refuse_together("--tighten", "--secret");
  const auto folders = profiles::Folders::from_environment();
  std::optional<profiles::ProfileText> chosen;
  if (has_profile_option(arguments))
    chosen = profiles::find_profile(selected_profile(arguments), folders);
  const launcher::Observed seen =
      launcher::observe(folders, values_of(arguments, "--session"), chosen ? &*chosen : nullptr);
  const Proposal proposal = profiles::learn::propose(
      seen.text, seen.profile, seen.uses,
      {.tighten = arguments.has("--tighten"), .secrets = values_of(arguments, "--secret")},
      seen.folders);

  const std::string runs = fmt::to_string(fmt::join(seen.sessions, ", "));
  json::array left_out;
  for (const auto& [request, reason] : proposal.left_out) {
    left_out.push_back(json::object{{"request", request}, {"reason", reason}});
  }
  if (!arguments.has("--json")) {
    print(fmt::format("From run {}, for {}:\n{}", runs, label_of(seen.text, seen.folders),
                      omissions_of(proposal)));
    for (const std::string& note : seen.notes) print(note + '\n');
  }
  return offer({.selection = chosen ? selected_profile(arguments) : seen.selection,
                .profile = seen.text,
                .text = proposal.text,
                .cause = fmt::format("learn {}from {}",
                                     arguments.has("--tighten") ? "--tighten " : "", runs),
                .cautions = proposal.cautions},
               arguments, seen.folders,
               {{"sessions", json::array(seen.sessions.begin(), seen.sessions.end())},
                {"notes", json::array(seen.notes.begin(), seen.notes.end())},
                {"left_out", std::move(left_out)},
                {"more_left_out", proposal.more_left_out}});
}

}  // namespace

Command learn_command() {
  return {
      .name = "agent learn",
      .summary = "Propose rules from what a run asked for",
      .options = with_profile_choice({
          {"--session",
           "ID",
           "Learn from this run; the latest in this folder by default",
           {},
           true},
          {"--tighten", "", "Replace the grants of whole hosts by what was used of them"},
          {"--secret", "NAME", "This secret may be given new destinations", {}, true},
          yes_option(),
      }),
      .examples = {{"Allow what the last run was denied", "stashbase agent learn"},
                   {"Keep only what it used", "stashbase agent learn --tighten"}},
      .run = learn,
  };
}

}  // namespace stashbase::cli
