#include "launcher/live/allow.h"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <stdexcept>

#include "launcher/cli/allow_offer.h"
#include "launcher/cli/command.h"
#include "launcher/cli/confirm.h"
#include "launcher/cli/terminal.h"
#include "launcher/live/socket.h"
#include "launcher/run/trust.h"
#include "policy/text.h"
#include "profiles/find.h"

namespace stashbase::cli {
namespace {

namespace live = launcher::live;

// What the user has not been shown yet is returned.
std::string obtain_consent(const Arguments& arguments, const live::Proposal& proposal,
                           const std::string& offer) {
  const std::string command = fmt::format("`stashbase agent allow {}{} --yes`", proposal.id,
                                          arguments.has("--session") ? " --session" : "");
  if (arguments.has("--yes")) {
    // The agent decides which denial is the latest.
    if (!arguments.operands.empty() || proposal.cautions.empty()) return offer;
    throw std::runtime_error(fmt::format(
        "nothing was changed.\n{}For such a change, name the event: {}.", offer, command));
  }
  if (!can_confirm()) {
    throw std::runtime_error(
        fmt::format("nothing was changed.\n{}There is no terminal to ask at. To agree, run {}.",
                    offer, command));
  }
  return "";
}

int allow(const Arguments& arguments) {
  const auto folders = profiles::Folders::from_environment();
  const bool for_run = arguments.has("--session");
  if (!arguments.operands.empty() && policy::trimmed(arguments.operands.front()).empty())
    throw std::invalid_argument(
        "the event's id is empty. Give one, or none for the latest denial.");
  const live::Proposal proposal =
      live::propose(folders, arguments.operands.empty() ? "" : arguments.operands.front(),
                    for_run ? live::Scope::kRun : live::Scope::kProfile);
  const bool changes = proposal.after != proposal.before;
  std::string text;
  std::vector<live::Reloaded> runs;
  if (changes) {
    const std::string offer = to_text(proposal, folders);
    text = obtain_consent(arguments, proposal, offer);
    if (!arguments.has("--yes") && !launcher::trust::confirm_review(offer, "Allow this?")) {
      note("nothing was changed.");
      return 1;
    }
    runs = live::accept(folders, proposal);
    if (!for_run) text += fmt::format("Saved {}.\n", profiles::shown(proposal.file, folders));
    text += to_text(runs);
  } else {
    text = fmt::format("{} is allowed already.{}\n", proposal.request,
                       for_run ? "" : " If a run still refuses it: stashbase agent reload");
  }
  boost::json::object result{{"event_id", proposal.id},
                             {"request", proposal.request},
                             {"changed", changes},
                             {"saved", changes && !for_run},
                             {"file", policy::printable(proposal.file.native())}};
  result["cautions"] = live::array_of(proposal.cautions);
  result["runs"] = to_json(runs);
  print(arguments.has("--json") ? boost::json::serialize(result) + '\n' : text);
  return status_of(runs);
}

}  // namespace

Command allow_command() {
  return {
      .name = "agent allow",
      .summary = "Add the narrowest rule that allows a denied request, also in running agents",
      .options = {{"--session", "", "For that run alone, without saving"},
                  {"--yes", "", "Do not ask at the terminal"}},
      .operand = {Operand::Kind::kOptional, "EVENT_ID",
                  "A logged request; by default the latest denial"},
      .examples = {{"See the rule for the latest denial, and save it", "stashbase agent allow"},
                   {"Allow it until that run ends", "stashbase agent allow --session"}},
      .run = allow,
  };
}

}  // namespace stashbase::cli
