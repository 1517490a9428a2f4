#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/explain_file.h"
#include "launcher/cli/explanation.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/live/recall.h"
#include "policy/api/message.h"
#include "profiles/sample.h"
#include "proxy/audit/reader.h"

namespace stashbase::cli {
namespace {

namespace audit = proxy::audit;
namespace live = launcher::live;
using audit::LoggedEvent;
using policy::printable;
using profiles::Folders;
using profiles::Profile;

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

std::string event_line(const Arguments& arguments, const Folders& folders) {
  if (!arguments.operands.empty()) return live::find_event(arguments.operands.front(), folders);
  const auto line = audit::latest_event(folders.audit(), {.wanted = [](const LoggedEvent& event) {
                                          return is_denial(event.text("action"));
                                        }});
  if (line) return *line;
  throw std::runtime_error(
      "the audit log holds no denial. To try a request, give --host, --method and --path.");
}

}  // namespace

Explanation explain_request(const Arguments& arguments, Profile profile) {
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
  request.cleartext = http && !live::is_on_loopback(*authority, profile);
  for (const std::string& name : arguments.values("--secret"))
    request.secrets.push_back(live::index_of_secret(profile, name));
  sample.read_into(request, policy::Policy(profile.rules));
  return {.question = Explanation::Question{std::move(profile), std::move(request), !http}};
}

Explanation explain_event(const Arguments& arguments, const Folders& folders) {
  const std::string line = event_line(arguments, folders);
  const LoggedEvent event(line);
  const auto run = live::run_of(event, folders);
  Explanation explanation{.event = line};
  // What was refused of a command or a file has no request to replay.
  if (is_denial(event.text("action")) && event.text("action") != "denied") return explanation;
  try {
    if (!run && !has_profile_option(arguments))
      throw std::runtime_error("the log does not say which profile that run used. Give --profile.");
    Profile profile = !run || has_profile_option(arguments)
                          ? profiles::load_profile(selected_profile(arguments), folders)
                          : run->profile();
    explanation.profile_changed = run && run->fingerprint != profile.fingerprint;
    if (auto request = live::request_of(event, profile))
      explanation.question = {std::move(profile), std::move(*request)};
  } catch (const std::exception& error) {
    if (has_profile_option(arguments)) throw;
    warn(fmt::format("only the logged event can be shown: {}", error.what()));
  }
  return explanation;
}

namespace {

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
      made_up
          ? explain_request(arguments, profiles::load_profile(selected_profile(arguments), folders))
          : explain_event(arguments, folders);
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
