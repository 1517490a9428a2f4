#include "launcher/cli/allow_offer.h"

#include <fmt/format.h>

#include <algorithm>

#include "launcher/live/call.h"
#include "profiles/find.h"
#include "profiles/revisions/line_diff.h"
#include "proxy/audit/reader.h"

namespace stashbase::cli {

namespace live = launcher::live;

std::string to_text(const live::Proposal& proposal, const profiles::Folders& folders) {
  std::string place = profiles::shown(proposal.file, folders);
  if (proposal.scope == live::Scope::kRun) {
    place = fmt::format("the run {} alone, without saving", proxy::audit::session_of(proposal.id));
  } else if (std::error_code absent; !exists(proposal.file, absent)) {
    place += ", your new copy of the built-in profile";
  }
  std::string text =
      fmt::format("To allow {} ({}), in {}:\n", proposal.request, proposal.id, place);
  text += profiles::to_text(profiles::line_diff(proposal.before, proposal.after));
  for (const std::string& caution : proposal.cautions) text += "Take care. " + caution + '\n';
  return text;
}

std::string to_text(const std::vector<live::Reloaded>& runs) {
  std::string text;
  for (const live::Reloaded& run : runs) text += run.to_text();
  return text;
}

boost::json::array to_json(const std::vector<live::Reloaded>& runs) {
  boost::json::array items;
  for (const live::Reloaded& run : runs) items.push_back(live::to_message(run));
  return items;
}

int status_of(const std::vector<live::Reloaded>& runs) {
  using Outcome = live::Reloaded::Outcome;
  return std::ranges::count(runs, Outcome::kRefused, &live::Reloaded::outcome) > 0 ? 1 : 0;
}

}  // namespace stashbase::cli
