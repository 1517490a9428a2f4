#include <fmt/format.h>

#include <algorithm>
#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "policy/guard/guard.h"
#include "policy/guard/table.h"

namespace stashbase::cli {
namespace {

namespace guard = policy::guard;

guard::Words other_names(const std::string& tool) {
  guard::Words names;
  for (const auto& [name, table] : guard::programs().tools) {
    if (table == tool && name != tool) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

guard::Words conditions_of(const guard::Table& table) {
  guard::Words lines;
  for (const guard::Condition& condition : table.conditions) {
    lines.push_back(fmt::format("{}{}{}: {}", fmt::join(condition.commands, ", "),
                                condition.with.empty() ? "" : " with ",
                                fmt::join(condition.with, " or "), condition.reason));
  }
  return lines;
}

int list(const Arguments& arguments) {
  boost::json::array json;
  std::string text;
  for (const std::string& tool : guard::tool_names()) {
    const guard::Table& table = guard::table_of(tool);
    boost::json::object entry = {{"name", tool}};
    text += styled(Style::kStrong, tool) + '\n';
    const auto add = [&](std::string_view key, std::string_view label, const guard::Words& lines) {
      entry[key] = boost::json::array(lines.begin(), lines.end());
      for (const std::string& line : lines)
        text += fmt::format("  {:13}{}\n", std::exchange(label, ""), line);
    };
    add("other_names", "Also:", other_names(tool));
    add("read_only", "Read-only:", table.read);
    add("mutating", "Mutating:", table.mutating);
    add("credentials", "Credentials:", table.credentials);
    add("conditions", "Blocked:", conditions_of(table));
    json.push_back(std::move(entry));
    text += '\n';
  }
  text += "Whatever is not listed as read-only is blocked. \"**\" stands for any group.\n";
  print(arguments.has("--json") ? boost::json::serialize(json) + '\n' : text);
  return 0;
}

}  // namespace

Command guard_list_command() {
  return {
      .name = "guard list",
      .summary = "List the guarded tools, with their read-only and mutating commands",
      .examples = {{"See what an agent may run", "stashbase guard list"}},
      .run = list,
  };
}

}  // namespace stashbase::cli
