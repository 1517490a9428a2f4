#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "policy/text.h"
#include "profiles/folders.h"
#include "proxy/audit/reader.h"

namespace stashbase::cli {
namespace {

using proxy::audit::Event;

constexpr int kDefaultLimit = 50;
constexpr std::size_t kOutputBlock = std::size_t{64} << 10;

void append_field(std::string& out, std::string_view before, const Event& event,
                  std::string_view field) {
  std::string_view value = event.raw(field);
  if (value.size() >= 2 && value.front() == '"') value = value.substr(1, value.size() - 2);
  if (value.empty()) return;
  // Nearly every value needs neither decoding nor escaping.
  const bool plain =
      std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~' && c != '\\'; });
  out += before;
  if (plain) {
    out += value;
  } else {
    out += policy::printable(event.text(field));
  }
}

void append_line(std::string& out, const Event& event) {
  constexpr std::size_t kActionWidth = 8;
  append_field(out, "", event, "timestamp");
  append_field(out, "  ", event, "event_id");
  const std::string action = policy::printable(event.text("action"));
  const bool refused = action == "denied" || action == "failed";
  out.append("  ").append(refused ? styled(Style::kBad, action) : action);
  out.append(kActionWidth - std::min(kActionWidth, action.size()), ' ');
  if (action == "session_started") {
    append_field(out, "  ", event, "program");
    append_field(out, " with profile ", event, "profile");
    append_field(out, " in ", event, "directory");
  } else if (action == "session_ended") {
    append_field(out, "  exit status ", event, "exit_status");
  } else {
    // Read in the order of the line, shown in that of a request.
    const std::size_t method_at = out.size();
    append_field(out, " ", event, "destination_host");
    if (event.raw("destination_port") != "443") append_field(out, ":", event, "destination_port");
    const std::size_t host_end = out.size();
    append_field(out, "  ", event, "method");
    std::rotate(&out[method_at], &out[host_end], out.data() + out.size());
    append_field(out, "", event, "path");
    if (action != "allowed") append_field(out, " with ", event, "binding_name");
    append_field(out, "  ", event, "response_status");
    if (refused) append_field(out, " ", event, "reason");
  }
}

int logs(const Arguments& arguments) {
  const auto folders = profiles::Folders::from_environment();
  const bool json = arguments.has("--json");
  proxy::audit::Query query;
  const int limit =
      arguments.number("--limit", 0, std::numeric_limits<int>::max()).value_or(kDefaultLimit);
  if (limit > 0) query.limit = limit;

  std::string out;
  std::size_t count = 0;
  const std::size_t damaged = read_events(folders.audit(), query, [&](const Event& event) {
    if (json) {
      out += event.line();
    } else {
      append_line(out, event);
    }
    out += '\n';
    ++count;
    if (out.size() < kOutputBlock) return;
    print(out);
    out.clear();
  });
  print(out);

  const std::string folder = folders.shortened(folders.audit());
  if (damaged > 0)
    warn(fmt::format("passed over {} damaged line{} in {}", damaged, damaged == 1 ? "" : "s",
                     folder));
  if (count == 0 && !json)
    note(fmt::format("no events in {} yet: `stashbase agent run` writes them", folder));
  if (count == kDefaultLimit && !json && !arguments.has("--limit")) {
    note(fmt::format("these are the latest {} events; --limit 0 shows all", count));
  }
  return 0;
}

}  // namespace

Command logs_command() {
  return {
      .name = "agent logs",
      .summary = "Print the audit log, oldest event first",
      .options = {{"--limit", "N", "Only the latest N events; 50 by default, 0 for all"}},
      .examples = {{"See what the last runs did", "stashbase agent logs"},
                   {"Export everything, one JSON object to a line",
                    "stashbase agent logs --json --limit 0"}},
      .run = logs,
  };
}

}  // namespace stashbase::cli
