#include <fmt/core.h>

#include <boost/json/parse.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/effective.h"
#include "launcher/cli/explanation.h"
#include "launcher/editor/routes.h"
#include "launcher/editor/target.h"
#include "launcher/run/observed.h"
#include "profiles/edit/edit.h"
#include "profiles/parse.h"
#include "profiles/presets.h"

namespace stashbase::launcher::editor::routes {
namespace {

// The request as `agent explain` takes it.
cli::Arguments arguments_of(const Members& sample) {
  const std::string typed = sample.text("url");
  std::string_view url = policy::trimmed(typed);
  url = policy::take_until(url, '#');
  std::string scheme = "https";
  if (const std::size_t end = url.find("://"); end < url.find_first_of("/?")) {
    scheme = policy::lowered(url.substr(0, end));
    url.remove_prefix(end + 3);
  }
  const std::string host(url.substr(0, url.find_first_of("/?")));
  url.remove_prefix(host.size());
  if ((scheme != "https" && scheme != "http") || !policy::parse_authority(host, 443))
    throw std::invalid_argument("give an address such as https://api.github.com/user.");

  cli::Arguments arguments;
  arguments.options = {{"--scheme", {scheme}},
                       {"--host", {host}},
                       {"--path", {fmt::format("{}{}", url.starts_with('/') ? "" : "/", url)}},
                       {"--secret", sample.texts("secrets")},
                       {"--header", sample.texts("headers")}};
  for (const std::string name : {"method", "body", "operation", "resource"}) {
    if (std::string value = sample.text_or(name); !value.empty())
      arguments.options["--" + name] = {std::move(value)};
  }
  return arguments;
}

json::value text_allowing(const cli::Explanation::Question& question,
                          const profiles::ProfileText& draft, const profiles::Folders& folders) {
  const auto changes = profiles::suggest(question.profile, question.request);
  if (changes.empty()) return nullptr;
  try {
    return json::string(
        profiles::edit::apply_changes(draft.text, label_of(draft, folders), changes));
  } catch (const profiles::edit::Refused&) {
    return nullptr;  // The suggestion says what stands in the way.
  }
}

json::object preset_json(std::string_view name) {
  const profiles::Preset preset = profiles::find_preset(name).value_or(profiles::Preset());
  json::object result = {{"name", name}, {"summary", preset.summary}};
  result["rules"] = array_of(preset.entries, [](const profiles::Preset::Entry& entry) {
    json::object fields = cli::rule_fields(entry.rule);
    fields["credential"] = name_of(entry.key);
    return fields;
  });
  return result;
}

json::object proposal_json(const Target& target, const std::string& before,
                           const std::string& after) {
  json::object result;
  result["draft"] = target.draft_json(after);
  result["diff"] = target.diff_json(before, after);
  return result;
}

}  // namespace

json::object profile(const Call& call) { return Target(call).profile_json(); }

json::object edit(const Call& call) {
  const Target target(call);
  const std::string text = target.with_text(call.request.text("text")).text;
  const bool has_edits = call.request.has("edits") && !call.request.list("edits").empty();
  return target.draft_json(has_edits ? profiles::edit::apply_edits(text, call.request.list("edits"))
                                     : text);
}

json::object try_request(const Call& call) {
  const Target target(call);
  const cli::Arguments arguments = arguments_of(call.request.object("request"));
  const profiles::ProfileText draft = target.with_text(call.request.text("text"));
  profiles::Profile parsed = profiles::parse_profile(draft, call.folders);
  profiles::add_layers(target.selection(), call.folders, parsed);
  const cli::Explanation explanation = cli::explain_request(arguments, std::move(parsed));
  json::object result = json::parse(explanation.to_json(true)).as_object();
  const bool is_denied = result["decision"] == "deny" && explanation.question;
  result["allowing"] =
      is_denied ? text_allowing(*explanation.question, draft, call.folders) : nullptr;
  return result;
}

json::object diff(const Call& call) {
  return Target(call).diff_json(call.request.text("before"), call.request.text("after"));
}

json::object presets(const Call&) {
  json::object result;
  result["presets"] = array_of(profiles::preset_names(), preset_json);
  return result;
}

json::object preview_preset(const Call& call) {
  const Target target(call);
  const std::string text = target.with_text(call.request.text("text")).text;
  return proposal_json(target, text,
                       profiles::edit::apply_preset(text, call.request.text("name"),
                                                    call.request.text_or("secret")));
}

json::object learn(const Call& call) {
  const Target target(call);
  const profiles::ProfileText draft =
      target.with_text(call.request.text_or("text", target.stored().text));
  const Observed observed = observe(call.folders, call.request.texts("sessions"), &draft);
  const profiles::learn::Options options{.tighten = call.request.flag("tighten"),
                                         .secrets = call.request.texts("secrets")};
  const auto proposal = profiles::learn::propose(observed.text, observed.profile, observed.uses,
                                                 options, observed.folders);

  json::array notes = array_of(proposal.left_out, [](const auto& omission) {
    return fmt::format("{}: {}", omission.request, omission.reason);
  });
  if (proposal.more_left_out > 0)
    notes.emplace_back(fmt::format("{} more requests stay denied.", proposal.more_left_out));
  for (const std::string& note : observed.notes) notes.emplace_back(note);
  json::object result = proposal_json(target, draft.text, proposal.text);
  result["fingerprint"] = target.fingerprint();
  result["sessions"] = array_of(observed.sessions);
  result["cautions"] = array_of(proposal.cautions);
  result["notes"] = std::move(notes);
  return result;
}

}  // namespace stashbase::launcher::editor::routes
