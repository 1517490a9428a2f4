#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/explain_file.h"
#include "launcher/cli/explanation.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "policy/api/message.h"
#include "profiles/sample.h"
#include "profiles/spelling.h"
#include "proxy/audit/reader.h"

namespace stashbase::cli {
namespace {

namespace audit = proxy::audit;
using audit::Event;
using policy::printable;
using profiles::Folders;
using profiles::Profile;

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

// One byte past the limit is enough to be judged as too large.
std::string read_body(const std::string& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string body(policy::kMaxInspectedBytes + 1, '\0');
  stream.read(body.data(), std::ssize(body));
  if (!stream && (stream.bad() || !stream.eof())) {
    throw std::runtime_error(fmt::format(
        "cannot read the --body-file {}. Check its path and permissions.", printable(file)));
  }
  body.resize(static_cast<std::size_t>(stream.gcount()));
  return body;
}

profiles::Sample sample_in(const Arguments& arguments) {
  arguments.refuse_together("--body", "--body-file");
  const auto file = arguments.value("--body-file");
  const auto tidy = [&](std::string_view option) {
    return std::string(policy::trimmed(arguments.value(option).value_or("")));
  };
  profiles::Sample sample{
      .query = std::string(profiles::query_of(arguments.value("--path").value_or(""))),
      .body = file ? read_body(*file) : arguments.value("--body").value_or(""),
      .operation = tidy("--operation"),
      .resource = tidy("--resource")};
  for (std::string_view header : arguments.values("--header")) {
    const bool has_colon = header.find(':') != std::string_view::npos;
    const std::string_view name = policy::trimmed(policy::take_until(header, ':'));
    if (!has_colon || !policy::is_token(name))
      throw std::invalid_argument("--header takes a name and a value, as in 'Accept: text/html'.");
    sample.headers.emplace_back(name, policy::trimmed(header));
  }
  if (arguments.has("--operation")) {
    const std::string fault = profiles::fault_in_one_operation(sample.operation);
    if (!fault.empty()) throw std::invalid_argument("--operation: " + fault);
  } else if (arguments.has("--resource")) {
    throw std::invalid_argument("--resource needs --operation. Add it.");
  }
  return sample;
}

Explanation explain_request(const Arguments& arguments, const Folders& folders) {
  const bool http = arguments.value("--scheme") == "http";
  const std::string host(policy::trimmed(arguments.value("--host").value_or("")));
  const auto authority = policy::parse_authority(host, http ? 80 : 443);
  if (!authority) {
    throw std::invalid_argument(
        host.find('/') != std::string::npos
            ? "--host takes a host, not a URL. Split it, as in --host api.github.com --path /user."
            : "--host takes a name or an address with an optional port, such as "
              "api.github.com:443.");
  }
  const profiles::Sample sample = sample_in(arguments);
  const char* usual = sample.body.empty() && sample.operation.empty() ? "GET" : "POST";
  const std::string method =
      policy::uppered(policy::trimmed(arguments.value("--method").value_or(usual)));
  if (!policy::is_token(method))
    throw std::invalid_argument("--method takes one HTTP method, such as GET.");
  const std::string path = arguments.value("--path").value_or("/");
  policy::Request request;
  if (!path.starts_with('/') || !request.assign(*authority, method, path)) {
    throw std::invalid_argument(
        "--path takes a path as a client sends it: a / first, and %20 for a space.");
  }
  Profile profile = profiles::load_profile(selected_profile(arguments), folders);
  request.cleartext = http && !is_on_loopback(*authority, profile);
  for (const std::string& name : arguments.values("--secret"))
    request.secrets.push_back(index_of_secret(profile, name));
  sample.read_into(request, policy::Policy(profile.rules));
  return {.question = Explanation::Question{std::move(profile), std::move(request), !http}};
}

std::string find_event(const Arguments& arguments, const Folders& folders) {
  if (arguments.operands.empty()) {
    const auto line = audit::latest_event(folders.audit(), {.wanted = [](const Event& event) {
                                            return is_denial(event.text("action"));
                                          }});
    if (line) return *line;
    throw std::runtime_error(
        "the audit log holds no denial. To try a request, give --host, --method and --path.");
  }
  const std::string id = policy::lowered(policy::trimmed(arguments.operands.front()));
  const std::string session(audit::session_of(id));
  if (session.empty()) {
    throw std::invalid_argument(
        fmt::format("\"{}\" is not an event's id, such as evt_0123456789ab_7. To try a request, "
                    "give --host, --method and --path.",
                    printable(id)));
  }
  const auto line = audit::latest_event(
      folders.audit(), {.wanted = [&](const Event& event) { return event.text("event_id") == id; },
                        .session = session});
  if (!line) {
    throw std::runtime_error(fmt::format(
        "no event {} in {}. Run this outside the sandbox; `stashbase agent logs` lists the events.",
        id, printable(folders.shortened(folders.audit()).native())));
  }
  if (Event(*line).text("action").starts_with("session_")) {
    throw std::runtime_error(
        id +
        " is the start or end of a run, not a request. `stashbase agent logs` lists the events.");
  }
  return *line;
}

// The profile that a run used, as it is now, wherever the user is now.
Profile profile_of_run(const Event& start, Folders folders) {
  profiles::Selection selection{.name = start.text("profile"),
                                .policy_file = start.text("profile_file"),
                                .layers = start.texts("layers"),
                                .detect_layers = start.raw("layers").empty()};
  if (start.text("directory").starts_with('/')) folders.working = start.text("directory");
  Profile profile = profiles::load_profile(selection, folders);
  for (const auto source : {profiles::Source::kDirectory, profiles::Source::kGlobal}) {
    if (start.text("profile_source") == profiles::name_of(source)) profile.source = source;
  }
  return profile;
}

// The log has the operations, and neither the body nor the query that they were read from.
void recall_facts(const Event& event, const Profile& profile, policy::Request& request) {
  using Effect = policy::Operation::Effect;
  profiles::Sample().read_into(request, policy::Policy(profile.rules));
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

std::optional<policy::Request> request_of(const Event& event, const Profile& profile) {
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
  recall_facts(event, profile, request);
  return request;
}

Explanation explain_event(const Arguments& arguments, const Folders& folders) {
  const std::string line = find_event(arguments, folders);
  const Event event(line);
  const auto start =
      audit::session_start(folders.audit(), audit::session_of(event.text("event_id")));
  Explanation explanation{.event = line};
  // What was refused of a command or a file has no request to replay.
  if (is_denial(event.text("action")) && event.text("action") != "denied") return explanation;
  try {
    if (!start && !has_profile_option(arguments))
      throw std::runtime_error("the log does not say which profile that run used. Give --profile.");
    Profile profile = !start || has_profile_option(arguments)
                          ? profiles::load_profile(selected_profile(arguments), folders)
                          : profile_of_run(Event(*start), folders);
    explanation.profile_changed =
        start && Event(*start).text("policy_fingerprint") != profile.fingerprint;
    if (auto request = request_of(event, profile))
      explanation.question = {std::move(profile), std::move(*request)};
  } catch (const std::exception& error) {
    if (has_profile_option(arguments)) throw;
    warn(fmt::format("only the logged event can be shown: {}", error.what()));
  }
  return explanation;
}

int explain(const Arguments& arguments) {
  const bool made_up = arguments.has("--host");
  for (const std::string_view option : {"--method", "--path", "--scheme", "--secret", "--header",
                                        "--body", "--body-file", "--operation", "--resource"}) {
    if (arguments.has(option) && !made_up)
      throw std::invalid_argument(fmt::format("{} needs --host. Add it.", option));
  }
  if (made_up && !arguments.operands.empty()) {
    throw std::invalid_argument("an event's id cannot be combined with --host. Drop one of them.");
  }
  arguments.refuse_together("--file", "--host");
  if (arguments.has("--write") && !arguments.has("--file")) {
    throw std::invalid_argument("--write needs --file. Add it.");
  }
  if (arguments.has("--file") && !arguments.operands.empty()) {
    throw std::invalid_argument("an event's id cannot be combined with --file. Drop one of them.");
  }
  const Folders folders = Folders::from_environment();
  if (arguments.has("--file")) {
    print(explain_file(arguments, folders));
    return 0;
  }
  const Explanation explanation =
      made_up ? explain_request(arguments, folders) : explain_event(arguments, folders);
  const bool verbose = arguments.has("--verbose");
  print(arguments.has("--json") ? explanation.to_json(verbose) : explanation.to_text(verbose));
  return 0;
}

}  // namespace

Command explain_command() {
  return {
      .name = "agent explain",
      .summary = "Say why a request or a file is allowed or denied, and what would allow it",
      .options = with_profile_options({
          {"--host", "HOST[:PORT]", "Try a request to this host, instead of a logged one"},
          {"--method", "METHOD", "Its method; GET, or POST with a body or an operation"},
          {"--path", "PATH", "Its path; / by default"},
          {"--scheme", "SCHEME", "Its scheme; https by default", {"http", "https"}},
          {"--secret", "NAME", "It carries this secret's placeholder", {}, true},
          {"--header", "HEADER", "It has this header, given as 'Name: value'", {}, true},
          {"--body", "TEXT", "Its body"},
          {"--body-file", "FILE", "Its body, from a file"},
          {"--operation", "NAME", "It asks for this, such as s3:PutObject or git:push"},
          {"--resource", "NAME", "What that acts on, such as refs/heads/main"},
          {"--file", "FILE", "Ask whether the agent can read this file or folder"},
          {"--write", "", "Ask whether it can change it"},
          {"--verbose", "", "List every rule tried, and the narrowest TOML that allows it"},
      }),
      .operand = {Operand::Kind::kOptional, "EVENT_ID",
                  "A logged request; by default the latest denial"},
      .examples = {{"Explain the latest denial", "stashbase agent explain --verbose"},
                   {"Try a request without sending it",
                    "stashbase agent explain --host api.github.com --method POST --path /gists "
                    "--secret GH_TOKEN"},
                   {"Try an operation by its name",
                    "stashbase agent explain --host github.com --operation git:push --resource "
                    "refs/heads/main"},
                   {"See which layer keeps a file read-only",
                    "stashbase agent explain --file package-lock.json --write"}},
      .run = explain,
  };
}

}  // namespace stashbase::cli
