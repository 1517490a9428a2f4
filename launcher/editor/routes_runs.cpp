#include <boost/json/parse.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/explanation.h"
#include "launcher/editor/routes.h"
#include "launcher/editor/target.h"
#include "launcher/live/allow.h"
#include "profiles/digest.h"

namespace stashbase::launcher::editor::routes {
namespace {

using policy::printable;

json::object held_json(const live::Held& held) {
  json::object result = {
      {"id", held.id},          {"method", printable(held.method)}, {"host", printable(held.host)},
      {"port", held.port},      {"path", printable(held.path)},     {"rule", held.rule},
      {"expires", held.expires}};
  result["secrets"] = array_of(held.secrets);
  result["operations"] = array_of(held.operations, printable);
  return result;
}

// To the engine, an empty id means the latest denial, which the user may not have seen.
std::string id_in(const Call& call) {
  std::string id = call.request.text("id");
  if (policy::trimmed(id).empty()) throw std::invalid_argument("\"id\" must not be empty.");
  return id;
}

live::Proposal proposal_for(const Call& call) {
  const bool for_run =
      call.request.has("scope") && call.request.choice("scope", {"profile", "run"}) == 1;
  return live::propose(call.folders, id_in(call),
                       for_run ? live::Scope::kRun : live::Scope::kProfile);
}

std::string fingerprint_of(const live::Proposal& proposal) {
  using profiles::sha256;
  return sha256(sha256(proposal.before) + sha256(proposal.after) + proposal.file.native());
}

json::object result_of(const std::vector<live::Reloaded>& runs) {
  json::object result;
  result["reloaded"] = reloaded_json(runs);
  return result;
}

}  // namespace

json::array runs_json(const profiles::Folders& folders) {
  return array_of(live::list_runs(folders), [&](const live::Run& run) {
    json::object result = {{"session", run.session},
                           {"profile", printable(run.profile)},
                           {"file", run.file.empty() ? "" : profiles::shown(run.file, folders)},
                           {"fingerprint", run.fingerprint},
                           {"directory", printable(run.directory.native())},
                           {"program", printable(run.program)},
                           {"started", run.started},
                           {"contained", run.contained},
                           {"revoked", run.revoked}};
    result["held"] = array_of(run.held, held_json);
    return result;
  });
}

json::array reloaded_json(const std::vector<live::Reloaded>& runs) {
  return array_of(runs, [](const live::Reloaded& run) {
    json::object result = {
        {"session", run.session}, {"outcome", name_of(run.outcome)}, {"problem", run.problem}};
    result["needsRestart"] = array_of(run.needs_restart);
    result["notes"] = array_of(run.notes);
    return result;
  });
}

json::object status(const Call& call) {
  json::object result = {{"fingerprint", Target(call).fingerprint()}};
  result["runs"] = runs_json(call.folders);
  return result;
}

json::object explain(const Call& call) {
  const cli::Arguments arguments{.operands = {id_in(call)}};
  return json::parse(cli::explain_event(arguments, call.folders).to_json(true)).as_object();
}

json::object preview_allow(const Call& call) {
  const live::Proposal proposal = proposal_for(call);
  json::object result = {{"request", proposal.request},
                         {"file", profiles::shown(proposal.file, call.folders)},
                         {"fingerprint", fingerprint_of(proposal)}};
  result["diff"] =
      diff_json({.file = proposal.file, .text = proposal.before}, proposal.after, call.folders);
  result["cautions"] = array_of(proposal.cautions);
  return result;
}

json::object allow(const Call& call) {
  const live::Proposal proposal = proposal_for(call);
  if (call.request.text("fingerprint") != fingerprint_of(proposal))
    throw Outdated("the profile has changed since this was proposed. Look at the proposal again.");
  return result_of(live::accept(call.folders, proposal));
}

json::object approve(const Call& call) {
  using live::Answer;
  constexpr Answer kAnswers[] = {Answer::kOnce, Answer::kRun, Answer::kAlways, Answer::kDeny};
  const Answer answer = kAnswers[call.request.choice("answer", {"once", "run", "always", "deny"})];
  return result_of(live::answer(call.folders, id_in(call), answer));
}

json::object revoke(const Call& call) {
  live::revoke(call.folders, call.request.text("session"));
  return {};
}

}  // namespace stashbase::launcher::editor::routes
