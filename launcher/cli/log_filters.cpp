#include "launcher/cli/log_filters.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "launcher/cli/terminal.h"
#include "policy/api/terms.h"
#include "policy/host.h"
#include "policy/text.h"
#include "profiles/duration.h"
#include "profiles/folders.h"
#include "proxy/audit/log.h"

namespace stashbase::cli {
namespace {

namespace audit = proxy::audit;
using audit::LoggedEvent;
using Test = std::function<bool(const LoggedEvent&)>;

const std::vector<Option>& filters() {
  static const std::vector<Option> options = {
      {"--since", "WHEN", "Only since then: 90s, 30m, 24h, 7d, or in UTC 2030-01-31[T09:30]"},
      {"--profile", "NAME", "Only the runs with this profile"},
      {"--action", "ACTION", "Only this action, such as allowed, injected, denied or failed"},
      {"--host", "HOST", "Only requests to this host, or to *.example.com"},
      {"--operation", "NAME", "Only requests that ask for this, such as git:push or 's3:*'"},
      {"--session", "ID", "Only this run"},
      {"--id", "EVENT_ID", "Only this event"},
      {"--reason", "CODE", "Only refusals whose reason starts with this"},
  };
  return options;
}

[[noreturn]] void refuse(std::string_view option, std::string_view wanted, std::string_view given) {
  throw std::invalid_argument(
      fmt::format("{} takes {}, not \"{}\".", option, wanted, policy::printable(given)));
}

std::optional<std::string> tidy_value(const Arguments& arguments, std::string_view option) {
  const auto value = arguments.value(option);
  return value ? std::optional(policy::lowered(policy::trimmed(*value))) : std::nullopt;
}

std::time_t time_of(const std::string& text) {
  if (const auto age = profiles::parse_duration(text)) return std::time(nullptr) - age->count();
  for (const char* form : {"%Y-%m-%d", "%Y-%m-%dt%H:%M", "%Y-%m-%dt%H:%M:%S"}) {
    std::tm parts{};
    const char* rest = strptime(text.c_str(), form, &parts);
    if (rest != nullptr && (*rest == '\0' || std::string_view(rest) == "z")) return timegm(&parts);
  }
  refuse("--since", "an age such as 30m, 24h or 7d, or a time in UTC such as 2030-01-31T09:30",
         text);
}

// Values are compared as they are written, so that no line is decoded.
Test field_is(std::string_view field, std::string_view value, bool whole = true) {
  std::string quoted;
  audit::append_quoted(quoted, value);
  if (!whole) quoted.pop_back();
  return [field, quoted](const LoggedEvent& event) { return event.raw(field).starts_with(quoted); };
}

Test host_is(const std::string& text) {
  policy::HostPattern pattern;
  try {
    pattern = policy::HostPattern::parse(text);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(fmt::format("--host: {}", error.what()));
  }
  using enum policy::HostPattern::Kind;
  const std::string ending = pattern.kind == kAny     ? "\""
                             : pattern.kind == kExact ? '"' + pattern.name + '"'
                                                      : '.' + pattern.name + '"';
  const std::string port = pattern.port == 0 ? "" : std::to_string(pattern.port);
  return [ending, port](const LoggedEvent& event) {
    return event.raw("destination_host").ends_with(ending) &&
           (port.empty() || event.raw("destination_port") == port);
  };
}

Test asks_for(std::string pattern) {
  return [terms = policy::Terms{.operations = {std::move(pattern)}}](const LoggedEvent& event) {
    return std::ranges::any_of(event.texts("operations"),
                               [&](const std::string& name) { return terms.names({name}); });
  };
}

// A log may hold the actions of a later release, so an unknown one is no error.
std::string hint_for_action(const Arguments& arguments) {
  const std::vector<std::string_view> known = {"allowed",
                                               "injected",
                                               "denied",
                                               "failed",
                                               "scrubbed",
                                               "command_blocked",
                                               "lookup_denied",
                                               "file_appeared",
                                               "file_quarantined",
                                               "file_link_not_found",
                                               "file_unchecked",
                                               "login_refreshed",
                                               "login_stored",
                                               "browser_opened",
                                               "browser_refused",
                                               "session_started",
                                               "session_ended",
                                               "secret_refreshed",
                                               "secret_refresh_failed"};
  const auto action = tidy_value(arguments, "--action");
  if (!action || std::ranges::find(known, *action) != known.end()) return "";
  return fmt::format(". The actions are {}", fmt::join(known, ", "));
}

}  // namespace

std::vector<Option> with_log_filters(std::vector<Option> options) {
  options.insert(options.end(), filters().begin(), filters().end());
  return options;
}

audit::Query selected_events(const Arguments& arguments, int default_limit) {
  audit::Query query;
  const int limit =
      arguments.number("--limit", 0, std::numeric_limits<int>::max()).value_or(default_limit);
  if (limit > 0) query.limit = limit;
  if (const auto since = tidy_value(arguments, "--since")) query.since = time_of(*since);

  std::vector<Test> tests;  // in the order of a line's fields
  if (const auto id = tidy_value(arguments, "--id")) {
    query.session = audit::session_of(*id);
    if (query.session.empty()) refuse("--id", "an event's id, such as evt_0123456789ab_7", *id);
    tests.push_back(field_is("event_id", *id));
  }
  if (const auto session = tidy_value(arguments, "--session")) {
    // An event's id names its run too, and is what the text form shows.
    const std::string_view named = audit::session_of(*session);
    query.session = named.empty() ? *session : named;
    tests.push_back(field_is("session_id", query.session));
    if (!audit::is_session(query.session))
      refuse("--session", "a run's id, such as 0123456789ab, or that of one of its events",
             *session);
  }
  if (const auto profile = arguments.value("--profile"))
    tests.push_back(field_is("profile", policy::trimmed(*profile)));
  if (const auto action = tidy_value(arguments, "--action"))
    tests.push_back(field_is("action", *action));
  if (const auto host = tidy_value(arguments, "--host")) tests.push_back(host_is(*host));
  if (const auto name = tidy_value(arguments, "--operation")) tests.push_back(asks_for(*name));
  if (const auto reason = arguments.value("--reason"))
    tests.push_back(field_is("reason", policy::trimmed(*reason), false));
  if (!tests.empty()) {
    query.wanted = [tests](const LoggedEvent& event) {
      return std::ranges::all_of(tests, [&](const Test& test) { return test(event); });
    };
  }
  return query;
}

void report_reading(const Arguments& arguments, const audit::Query& query, std::size_t events,
                    std::size_t damaged_lines) {
  const auto folders = profiles::Folders::from_environment();
  const std::string folder = folders.shortened(folders.audit());
  if (damaged_lines > 0) {
    warn(fmt::format("passed over {} damaged line{} in {}", damaged_lines,
                     damaged_lines == 1 ? "" : "s", folder));
  }
  if (events == query.limit && !arguments.has("--limit"))
    note(fmt::format("these are the latest {} events; --limit 0 takes all", events));
  if (events > 0 || arguments.has("--json")) return;
  if (std::ranges::any_of(filters(), [&](const Option& o) { return arguments.has(o.name); })) {
    note(fmt::format("no event in {} matches{}", folder, hint_for_action(arguments)));
  } else {
    note(fmt::format("no events in {} yet: `stashbase agent run` writes them", folder));
  }
}

}  // namespace stashbase::cli
