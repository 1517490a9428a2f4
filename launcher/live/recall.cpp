#include "launcher/live/recall.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "profiles/sample.h"
#include "profiles/spelling.h"

namespace stashbase::launcher::live {
namespace {

namespace audit = proxy::audit;
using audit::LoggedEvent;
using policy::printable;
using profiles::Folders;
using profiles::Profile;

unsigned long long number_of(const LoggedEvent& event) {
  const std::string id = event.text("event_id");
  return std::strtoull(id.c_str() + id.rfind('_') + 1, nullptr, 10);
}

// The log has the operations, and neither the body nor the query that they were read from.
void recall_facts(const LoggedEvent& event, const policy::Policy& policy,
                  policy::Request& request) {
  using Effect = policy::Operation::Effect;
  profiles::Sample().read_into(request, policy);
  policy::Facts& facts = request.facts;
  if (!facts.json_problem.empty()) facts.json_problem = "the log does not hold its body";
  facts.problem = event.text("reason") == "unreadable" ? "see above" : "";
  const std::vector<std::string> names = event.texts("operations");
  if (names.empty()) return;
  std::vector<std::string> resources = event.texts("resources");
  resources.resize(names.size());
  const std::vector<policy::Operation> read = std::exchange(facts.operations, {});
  for (std::size_t i = 0; i < names.size(); ++i) {
    policy::Operation operation = profiles::operation_named(names[i], resources[i], read);
    operation.tentative = operation.name == "git:push" && request.path.ends_with("/info/refs");
    // The first is the one that decided. What made it no read may have been in the body.
    const bool was_no_read = i == 0 && event.text("reason") == "read_only";
    if (was_no_read && operation.effect == Effect::kRead) operation.effect = Effect::kCredential;
    facts.operations.push_back(std::move(operation));
  }
}

}  // namespace

std::size_t index_of_secret(const Profile& profile, std::string_view name) {
  std::vector<std::string_view> names;
  names.reserve(profile.secrets.size());
  for (const profiles::Binding& secret : profile.secrets) names.emplace_back(secret.name);
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  // The name is not repeated: --secret invites a value.
  const std::string hint = profiles::did_you_mean(name, names);
  throw std::invalid_argument(
      fmt::format("profile {} has no secret of that name. {}", printable(profile.name),
                  !hint.empty()   ? hint
                  : names.empty() ? "It has none."
                                  : fmt::format("It has {}.", fmt::join(names, ", "))));
}

bool is_on_loopback(const policy::Authority& authority, const Profile& profile) {
  const auto& resolve = profile.upstream.resolve;
  const auto entry = std::ranges::find(resolve, authority, &profiles::Upstream::Resolve::from);
  return policy::is_loopback(entry == resolve.end() ? authority.host : entry->to.host);
}

std::string find_event(std::string_view typed, const Folders& folders) {
  const std::string id = policy::lowered(policy::trimmed(typed));
  const std::string session(audit::session_of(id));
  if (session.empty()) {
    throw std::invalid_argument(
        fmt::format("\"{}\" is not an event's id, such as evt_0123456789ab_7. To try a request, "
                    "give `agent explain` --host, --method and --path.",
                    printable(id)));
  }
  const auto line = audit::latest_event(
      folders.audit(),
      {.wanted = [&](const LoggedEvent& event) { return event.text("event_id") == id; },
       .session = session});
  if (!line) {
    throw std::runtime_error(fmt::format(
        "no event {} in {}. Run this outside the sandbox; `stashbase agent logs` lists the events.",
        id, printable(folders.shortened(folders.audit()).native())));
  }
  const std::string action = LoggedEvent(*line).text("action");
  if (action.starts_with("session_") || action.starts_with("policy_") || action == "answered") {
    throw std::runtime_error(fmt::format(
        "{} is {}, not a request. `stashbase agent logs` lists the events.", id,
        action.starts_with("session_") ? "the start or end of a run" : "a decision of yours"));
  }
  return *line;
}

std::optional<LoggedRun> run_of(const LoggedEvent& event, const Folders& folders) {
  const std::string session(audit::session_of(event.text("event_id")));
  const auto line = audit::session_start(folders.audit(), session);
  if (!line) return std::nullopt;
  const LoggedEvent start(*line);
  LoggedRun run;
  run.folders = folders;
  if (start.text("directory").starts_with('/')) run.folders.working = start.text("directory");
  run.selection.name = start.text("profile");
  run.selection.layers = start.texts("layers");
  run.selection.detect_layers = start.raw("layers").empty();
  const auto follow = [&](const LoggedEvent& change) {
    run.source = change.text("profile_source");
    run.selection.policy_file = change.text("profile_file");
    if (number_of(change) < number_of(event)) run.fingerprint = change.text("policy_fingerprint");
  };
  follow(start);
  audit::read_events(
      folders.audit(),
      {.wanted =
           [](const LoggedEvent& other) { return other.raw("action") == R"("policy_reloaded")"; },
       .session = session},
      follow);
  return run;
}

Profile LoggedRun::profile() const {
  Profile profile = profiles::load_profile(selection, folders);
  for (const auto place : {profiles::Source::kDirectory, profiles::Source::kGlobal}) {
    if (source == profiles::name_of(place)) profile.source = place;
  }
  return profile;
}

std::optional<policy::Request> request_of(const LoggedEvent& event, const Profile& profile,
                                          const policy::Policy* compiled) {
  const std::string host = event.text("destination_host");
  const auto authority = policy::parse_authority(
      fmt::format(fmt::runtime(host.find(':') == std::string::npos ? "{}:{}" : "[{}]:{}"), host,
                  event.text("destination_port")),
      0);
  policy::Request request;
  if (!authority || !request.assign(*authority, event.text("method"), event.text("path")))
    return std::nullopt;
  for (const std::string& method : event.texts("method_overrides")) request.add_method(method);
  for (const std::string& name : event.texts("binding_name"))
    request.secrets.push_back(index_of_secret(profile, name));
  request.other_credential = event.raw("other_credential") == "true";
  request.cleartext = event.text("scheme") == "http" && !is_on_loopback(*authority, profile);
  std::optional<policy::Policy> own;
  recall_facts(event, compiled != nullptr ? *compiled : own.emplace(profile.rules), request);
  return request;
}

}  // namespace stashbase::launcher::live
