#include <fmt/format.h>

#include <algorithm>

#include "launcher/cli/log_filters.h"
#include "launcher/cli/terminal.h"
#include "policy/text.h"
#include "profiles/folders.h"
#include "proxy/audit/log.h"

namespace stashbase::cli {
namespace {

using proxy::audit::LoggedEvent;

constexpr int kDefaultLimit = 1000;
// An agent can name hosts without end. Those past this many are counted together.
constexpr std::size_t kMostGroups = 100'000;
constexpr std::string_view kRest = "(others)";

struct Counts {
  std::size_t events = 0;
  std::size_t injected = 0;
  std::size_t denied = 0;
  std::size_t failed = 0;

  void add(std::string_view action) {
    ++events;
    injected += action == "injected" ? 1 : 0;
    denied +=
        action == "denied" || action == "command_blocked" || action == "lookup_denied" ? 1 : 0;
    failed += action == "failed" ? 1 : 0;
  }
  std::string json() const {
    return fmt::format(R"("events":{},"injected":{},"denied":{},"failed":{})", events, injected,
                       denied, failed);
  }
};
using Row = std::pair<std::string_view, Counts>;

std::string as_json(std::string_view by, const Counts& total, const std::vector<Row>& rows) {
  std::string json = fmt::format(R"({{"by":"{}",{},"groups":[)", by, total.json());
  for (const auto& [name, counts] : rows) {
    json += json.ends_with('[') ? R"({"name":)" : R"(,{"name":)";
    proxy::audit::append_quoted(json, name);
    json += fmt::format(",{}}}", counts.json());
  }
  return json + "]}\n";
}

std::string as_table(std::string_view by, const Counts& total, const std::vector<Row>& rows) {
  std::string table = styled(Style::kStrong, fmt::format("{:>9}{:>9}{:>9}{:>9}  {}", "events",
                                                         "injected", "denied", "failed", by));
  const auto add = [&](std::string_view name, const Counts& counts) {
    table += fmt::format("\n{:9}{:9}{:9}{:9}  {}", counts.events, counts.injected, counts.denied,
                         counts.failed, policy::printable(name));
  };
  for (const auto& [name, counts] : rows) add(name, counts);
  add("(all events)", total);
  return table + '\n';
}

int logs_summary(const Arguments& arguments) {
  const proxy::audit::Query query = selected_events(arguments, kDefaultLimit);
  const std::string by = arguments.value("--by").value_or("host");
  const std::string_view field = by == "host"        ? "destination_host"
                                 : by == "binding"   ? "binding_name"
                                 : by == "operation" ? "operations"
                                                     : "action";
  Counts total;
  policy::TextMap<Counts> groups;
  const std::size_t damaged = read_events(
      profiles::Folders::from_environment().audit(), query, [&](const LoggedEvent& event) {
        const std::string action = event.text("action");
        std::vector<std::string> names = event.texts(field);
        // A push of several refs is one event.
        std::ranges::sort(names);
        names.erase(std::ranges::unique(names).begin(), names.end());
        total.add(action);
        for (const std::string_view name : names) {
          auto group = groups.find(name);
          if (group == groups.end())
            group = groups.emplace(groups.size() < kMostGroups ? name : kRest, Counts()).first;
          group->second.add(action);
        }
      });

  std::vector<Row> rows(groups.begin(), groups.end());
  std::ranges::sort(rows, [](const Row& a, const Row& b) {
    return std::tie(b.second.events, a.first) < std::tie(a.second.events, b.first);
  });
  if (arguments.has("--json")) {
    print(as_json(by, total, rows));
  } else if (total.events > 0) {
    print(as_table(by, total, rows));
  }
  report_reading(arguments, query, total.events, damaged);
  return 0;
}

}  // namespace

Command logs_summary_command() {
  return {
      .name = "agent logs summary",
      .summary = "Count the audit log's events by host, action, secret or operation",
      .options = with_log_filters({
          {"--by",
           "FIELD",
           "What to count by; host by default",
           {"host", "action", "binding", "operation"}},
          {"--limit", "N", "Only the latest N events; 1000 by default, 0 for all"},
      }),
      .examples = {{"See which hosts were refused", "stashbase agent logs summary --action denied"},
                   {"See which secrets were used this week",
                    "stashbase agent logs summary --by binding --since 7d --limit 0"}},
      .run = logs_summary,
  };
}

}  // namespace stashbase::cli
