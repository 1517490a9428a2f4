#include "launcher/live/allow.h"

#include <fmt/format.h>

#include <stdexcept>

#include "launcher/live/call.h"
#include "launcher/live/recall.h"
#include "launcher/live/save.h"
#include "launcher/live/widening.h"
#include "policy/text.h"
#include "profiles/digest.h"
#include "profiles/layers.h"
#include "profiles/parse.h"

namespace stashbase::launcher::live {
namespace {

namespace audit = proxy::audit;
using audit::LoggedEvent;
using profiles::Folders;
using profiles::Selection;
using profiles::Source;

std::string latest_denied(const Folders& folders) {
  const auto line = audit::latest_event(folders.audit(), {.wanted = [](const LoggedEvent& event) {
                                          return event.text("action") == "denied";
                                        }});
  if (!line) throw std::runtime_error("the audit log holds no denied request. Nothing to allow.");
  return *line;
}

// By name where the run went by name, so that a save meets the same rules of trust.
LoggedRun run_to_change(const LoggedEvent& event, const Folders& folders) {
  auto run = run_of(event, folders);
  if (!run) throw std::runtime_error("the log does not say which profile that run used.");
  if (run->source != name_of(Source::kFile)) run->selection.policy_file.clear();
  if (run->source == name_of(Source::kGlobal)) run->selection.search = Selection::Search::kGlobal;
  return std::move(*run);
}

void propose_to_run(const Folders& folders, Proposal& proposal) {
  const Message reply =
      call(folders, session_of(proposal.id), {{"op", "propose"}, {"event", proposal.event}});
  proposal.request = text_in(reply, "request");
  proposal.file = text_in(reply, "file");
  proposal.before = text_in(reply, "before");
  proposal.after = text_in(reply, "after");
  proposal.cautions = texts_in(reply, "cautions");
}

void propose_to_profile(const Folders& folders, Proposal& proposal) {
  const LoggedEvent event(proposal.event);
  const LoggedRun run = run_to_change(event, folders);
  const profiles::ProfileText text = profiles::find_profile(run.selection, run.folders);
  Widening widening =
      widen(text, proposal.event, run.folders, [&](const profiles::ProfileText& version) {
        profiles::Profile profile = profiles::parse_profile(version, run.folders);
        profiles::add_layers(run.selection, run.folders, profile);
        return profile;
      });
  proposal.request = std::move(widening.request);
  proposal.file = destination(text, run.folders);
  proposal.before = text.text;
  proposal.after = std::move(widening.text);
  proposal.cautions = std::move(widening.cautions);
}

}  // namespace

Proposal propose(const Folders& folders, std::string_view id, Scope scope) {
  Proposal proposal;
  proposal.scope = scope;
  proposal.event = id.empty() ? latest_denied(folders) : find_event(id, folders);
  const LoggedEvent event(proposal.event);
  proposal.id = event.text("event_id");
  (scope == Scope::kRun ? propose_to_run : propose_to_profile)(folders, proposal);
  const std::string reason = event.text("reason");
  for (const char* other : {"budget_spent", "rate_limited", "address_refused", "host_mismatch",
                            "signing_refused", "revoked"}) {
    if (proposal.after != proposal.before || reason != other) continue;
    throw std::runtime_error("no rule is missing for that request: " +
                             policy::printable(event.text("message")));
  }
  return proposal;
}

std::vector<Reloaded> accept(const Folders& folders, const Proposal& proposal) {
  if (proposal.after == proposal.before) return {};
  if (proposal.scope == Scope::kRun) {
    const Message request{
        {"op", "grant"}, {"event", proposal.event}, {"expected", profiles::sha256(proposal.after)}};
    return {reloaded_in(call(folders, session_of(proposal.id), request), session_of(proposal.id))};
  }
  const LoggedRun run = run_to_change(LoggedEvent(proposal.event), folders);
  Edit edit;
  edit.profile = run.selection;
  edit.base = profiles::sha256(proposal.before);
  edit.text = proposal.after;
  edit.cause = "allow " + proposal.id;
  Saved saved = save(run.folders, edit);
  const std::string file = profiles::shown(proposal.file, folders);
  if (saved.outcome == Saved::Outcome::kConflict)
    throw std::runtime_error(file + " has changed meanwhile, so nothing was saved. Try again.");
  if (saved.outcome == Saved::Outcome::kNeedsReview) {
    throw std::runtime_error(fmt::format(
        "{} holds text that you have not reviewed, so nothing was saved. Review it with `stashbase "
        "agent reload` or `stashbase agent trust`, then try again.",
        file));
  }
  return std::move(saved.runs);
}

}  // namespace stashbase::launcher::live
