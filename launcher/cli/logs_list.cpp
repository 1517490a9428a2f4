#include <algorithm>

#include "launcher/cli/command.h"
#include "launcher/cli/log_filters.h"
#include "launcher/cli/terminal.h"
#include "policy/api/facts.h"
#include "policy/text.h"
#include "profiles/folders.h"
#include "proxy/audit/reader.h"

namespace stashbase::cli {
namespace {

using proxy::audit::LoggedEvent;

constexpr int kDefaultLimit = 50;
constexpr std::size_t kOutputBlock = std::size_t{64} << 10;

void append_field(std::string& out, std::string_view before, const LoggedEvent& event,
                  std::string_view field) {
  std::string_view value = event.raw(field);
  if (value.size() >= 2 && value.front() == '"') value = value.substr(1, value.size() - 2);
  if (value.empty()) return;
  // Nearly every value needs neither decoding nor escaping.
  bool plain = true;
  for (const char c : value) plain &= c >= ' ' && c <= '~' && c != '\\';
  out += before;
  if (plain) {
    out += value;
  } else {
    out += policy::printable(event.text(field));
  }
}

// The one that decided, and whether there are more.
void append_operations(std::string& out, const LoggedEvent& event) {
  const std::vector<std::string> names = event.texts("operations");
  if (names.empty()) return;
  const std::vector<std::string> resources = event.texts("resources");
  policy::Operation first{names.front()};
  if (!resources.empty() && resources.front() != event.text("path"))
    first.resource = resources.front();
  out += " (" + policy::printable(first.to_string());
  out += names.size() == 1 ? ")" : ", and more)";
}

void append_line(std::string& out, const LoggedEvent& event) {
  constexpr std::size_t kActionWidth = 8;
  append_field(out, "", event, "timestamp");
  append_field(out, "  ", event, "event_id");
  std::string action;
  append_field(action, "", event, "action");
  const bool refused = action == "denied" || action == "failed" || action == "command_blocked";
  out.append("  ").append(refused ? styled(Style::kBad, action) : action);
  out.append(kActionWidth - std::min(kActionWidth, action.size()), ' ');
  if (action == "session_started") {
    append_field(out, "  ", event, "program");
    append_field(out, " with profile ", event, "profile");
    append_field(out, " in ", event, "directory");
  } else if (action == "session_ended") {
    append_field(out, "  exit status ", event, "exit_status");
  } else if (action.starts_with("policy_")) {
    append_field(out, "  ", event, "profile_file");
    append_field(out, "  ", event, "message");
  } else if (action == "answered") {
    append_field(out, "  ", event, "question");
    append_field(out, "  ", event, "answer");
  } else if (action == "command_blocked") {
    append_field(out, "  ", event, "program");
    append_field(out, "  ", event, "reason");
    append_field(out, ": ", event, "rule");
  } else {
    // Read in the order of the line, shown in that of a request.
    const std::size_t method_at = out.size();
    append_field(out, " ", event, "destination_host");
    if (event.raw("destination_port") != "443") append_field(out, ":", event, "destination_port");
    const std::size_t host_end = out.size();
    append_field(out, "  ", event, "method");
    std::rotate(&out[method_at], &out[host_end], out.data() + out.size());
    append_field(out, "", event, "path");
    if (event.line().find(R"(,"operations":)") != std::string_view::npos)
      append_operations(out, event);
    if (action != "allowed") append_field(out, " with ", event, "binding_name");
    append_field(out, "  ", event, "response_status");
    if (refused) append_field(out, " ", event, "reason");
  }
}

int logs_list(const Arguments& arguments) {
  const auto folder = profiles::Folders::from_environment().audit();
  const proxy::audit::Query query = selected_events(arguments, kDefaultLimit);
  const bool json = arguments.has("--json");
  std::string out;
  std::size_t count = 0;
  const auto flush = [&] {
    print(out);
    out.clear();
  };
  const auto show = [&](const LoggedEvent& event) {
    if (json) {
      out += event.line();
    } else {
      append_line(out, event);
    }
    out += '\n';
    ++count;
    if (out.size() >= kOutputBlock) flush();
  };
  if (arguments.has("--follow")) follow_events(folder, query, show, flush);
  const std::size_t damaged = read_events(folder, query, show);
  flush();
  report_reading(arguments, query, count, damaged);
  return 0;
}

}  // namespace

Command logs_list_command() {
  return {
      .name = "agent logs list",
      .summary = "Print the audit log, oldest event first",
      .options = with_log_filters({
          {"--limit", "N", "Only the latest N events; 50 by default, 0 for all"},
          {"--follow", "", "Go on printing events as they happen, those of new runs too"},
      }),
      .examples = {{"See what was refused in the last day",
                    "stashbase agent logs --action denied --since 24h"},
                   {"Watch from a second terminal", "stashbase agent logs --follow"},
                   {"Export everything, one JSON object to a line",
                    "stashbase agent logs --json --limit 0"}},
      .run = logs_list,
  };
}

}  // namespace stashbase::cli
