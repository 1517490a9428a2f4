#include "profiles/parse_mcp.h"

#include <fmt/format.h>

#include <algorithm>

#include "policy/api/mcp.h"
#include "profiles/parse_conditions.h"
#include "profiles/parse_containment.h"
#include "profiles/parse_rules.h"
#include "profiles/parse_secrets.h"
#include "profiles/variable_names.h"

namespace stashbase::profiles {
namespace {

using policy::Action;
using policy::HostPattern;
using policy::PathPattern;
using policy::Rule;

constexpr std::size_t kMaxServers = 256;
constexpr std::size_t kMaxToolRules = 1000;

Rule tool_rule(const Value& value, Action action, const std::vector<Value>& names,
               std::shared_ptr<const policy::Conditions> conditions = nullptr) {
  policy::Terms terms{.operations = {policy::kMcpCall}, .body = std::move(conditions)};
  for (const Value& name : names) {
    if (const auto text = name.text()) terms.resources.emplace_back(*text);
  }
  return {.action = action,
          .origin = value.origin(),
          .terms = std::make_shared<policy::Terms>(std::move(terms))};
}

void read_tools(Table& table, McpServer& server) {
  for (const auto& [key, action] :
       {std::pair{"deny_tools", Action::kDeny}, {"allow_tools", Action::kAllow}}) {
    const auto list = table.take(key);
    if (list && !list->is_empty_list())
      server.tools.push_back(tool_rule(*list, action, list->one_or_more()));
  }
  const auto list = table.take("tool_rules");
  for (const Value& value : list ? list->tables() : std::vector<Value>()) {
    if (server.tools.size() == kMaxToolRules)
      return value.report(fmt::format("a server has at most {} rules. Join some.", kMaxToolRules));
    auto rule = value.table();
    if (!rule) continue;
    const Action action = action_in(*rule, "effect");
    const auto tools = rule->require("tools", R"(["search"])");
    if (tools && tools->is_empty_list())
      tools->report("an empty list matches nothing. Fill it in, or remove the rule.");
    server.tools.push_back(
        tool_rule(value, action, tools ? tools->one_or_more() : std::vector<Value>(),
                  conditions_in(*rule, action, "arguments", "params.arguments")));
    rule->refuse_the_rest();
  }
  std::ranges::stable_partition(server.tools,
                                [](auto& rule) { return rule.action == Action::kDeny; });
}

Binding* binding_in(const Value& value, Profile& profile) {
  const auto name = value.text();
  if (!name) return nullptr;
  const auto found = std::ranges::find(profile.secrets, *name, &Binding::name);
  if (found != profile.secrets.end()) return &*found;
  value.report("no such secret. Give the NAME of a [secrets.NAME] table, never a value.");
  return nullptr;
}

void read_url(const Value& value, McpServer& server) {
  const auto text = value.text();
  if (!text) return;
  std::string_view rest = *text;
  const std::string scheme = policy::lowered(policy::take_until(rest, ':'));
  std::optional<policy::Authority> authority;
  if ((scheme == "https" || scheme == "http") && rest.starts_with("//")) {
    rest.remove_prefix(2);
    const std::size_t end = std::min(rest.find_first_of("/?#"), rest.size());
    authority = policy::parse_authority(rest.substr(0, end), scheme == "http" ? 80 : 443);
    rest.remove_prefix(end);
  }
  server.path = rest.starts_with('/') ? rest.substr(0, rest.find_first_of("?#")) : "/";
  try {
    if (authority && text->find('*') == std::string_view::npos &&
        policy::Request().assign(*authority, "POST", server.path)) {
      PathPattern::parse(server.path);
      server.authority = *authority;
      server.url = *text;
      return;
    }
  } catch (const std::invalid_argument& error) {
    return value.report(error.what());
  }
  value.report(
      R"(expected a URL without a password or "*", such as "https://mcp.example.com/mcp".)");
}

// The proxy knows one header and form for each secret.
void read_binding(Table& table, McpServer& server, Profile& profile) {
  const auto binding = table.take("binding");
  const auto alias = table.take("credential");
  if (binding && alias) alias->report_name("this is another name for `binding`. Remove one.");
  const auto header = table.take("header");
  const auto form = table.take("value_template");
  if (const auto& sending = header ? header : form; sending && !binding && !alias)
    sending->report_name("there is no secret to send. Add binding = \"NAME\".");
  Binding* secret = binding || alias ? binding_in(binding ? *binding : *alias, profile) : nullptr;
  if (secret == nullptr) return;

  server.binding = secret->name;
  server.header = header ? header_in(*header) : secret->header;
  if (server.header.empty()) server.header = "authorization";
  server.value_template = form ? template_in(*form) : secret->value_template;
  if (server.value_template.empty())
    server.value_template = server.header == "authorization" ? "Bearer {value}" : "{value}";
  const std::string clash = fmt::format(
      "secrets.{} is sent in another way. Give this server a secret of its own.", secret->name);
  if (header && !secret->header.empty() && secret->header != server.header) header->report(clash);
  if (form && !secret->value_template.empty() && secret->value_template != server.value_template)
    form->report(clash);
  if (secret->header.empty() && server.header != "authorization" && server.header != "x-api-key")
    secret->header = server.header;
}

void read_variable(const Value& value, McpServer& server, Profile& profile) {
  McpServer::Variable& variable = server.env.emplace_back();
  variable.name = value.name();
  if (!is_variable(variable.name))
    value.report_name("not a variable's name. Use letters, digits and _.");
  auto table = value.is_table() ? value.table() : std::nullopt;
  if (!table) {
    variable.value = value.scalar().value_or("");
    return;
  }
  const auto binding = table->require("binding", "\"API_KEY\"");
  if (const Binding* secret = binding ? binding_in(*binding, profile) : nullptr)
    variable.binding = secret->name;
  table->refuse_the_rest();
}

void read_command(const Value& command, Table& table, const Folders& folders, McpServer& server,
                  Profile& profile) {
  server.command.emplace_back(command.text().value_or(""));
  const std::string& program = server.command.front();
  if (program.find(' ') < program.find('/') && !program.starts_with('/'))
    command.report(R"(expected a program alone. Its arguments go in args = ["...", "..."].)");
  if (const auto args = table.take("args")) {
    for (const Value& word : args->list()) server.command.push_back(word.scalar().value_or(""));
  }
  if (const auto cwd = table.take("cwd")) server.cwd = path_in(*cwd, folders).value_or("");
  if (const auto env = table.section("env")) {
    for (const Value& value : env->rest()) read_variable(value, server, profile);
  }
}

McpServer server_in(const Value& value, Table& table, const Folders& folders, Profile& profile) {
  McpServer server{.name = std::string(value.name()), .origin = value.origin()};
  const auto is_plain = [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || c == '_' || c == '-';
  };
  if (server.name.empty() || !std::ranges::all_of(server.name, is_plain))
    value.report_name("agents take only letters, digits, _ and - in a server's name.");
  const auto url = table.take("url");
  const auto command = table.take("command");
  if (url) {
    read_url(*url, server);
    read_binding(table, server, profile);
    if (command) command->report_name("a server has a `url` or a `command`. Remove one.");
    table.refuse({"args", "cwd", "env"}, "only a server with a `command` has this. Remove it.");
  } else if (command) {
    read_command(*command, table, folders, server, profile);
    table.refuse(
        {"binding", "credential", "header", "value_template"},
        R"(only a server with a `url` has this. Write env = { KEY = { binding = "NAME" } }.)");
  } else {
    value.report_name(R"(add url = "https://..." or command = "...".)");
  }
  read_tools(table, server);
  server.tools_toml = value.to_toml({"allow_tools", "deny_tools", "tool_rules"});
  table.refuse_the_rest();
  return server;
}

// The gates come first, so that no grant gets round them, and the grants last, so that each deny
// holds. A server often answers at other paths too, so its gate spans its host where it can.
void add_rules(Profile& profile) {
  std::vector<Rule> gates;
  for (const McpServer& server : profile.mcp_servers) {
    if (!server.is_http()) continue;
    const HostPattern host{HostPattern::Kind::kExact, server.authority.host, server.authority.port};
    std::vector<PathPattern> paths;
    const McpServer* last = nullptr;
    for (const McpServer& other : profile.mcp_servers) {
      if (other.authority != server.authority) continue;
      paths.push_back(PathPattern::parse(other.path));
      last = &other;
    }
    const std::vector own = {PathPattern::parse(server.path)};
    const bool shared = paths.size() > 1;
    std::ranges::move(server.gate(host, shared ? own : std::vector<PathPattern>()),
                      std::back_inserter(gates));
    if (shared && last == &server) {
      Rule& elsewhere = gates.emplace_back(McpServer().gate(host, {}).front());
      elsewhere.origin = server.origin;
      elsewhere.unless = {{.action = Action::kAllow, .hosts = {host}, .paths = paths}};
    }
    // With a binding, the secret's rules are the grant, which is closed to anyone else's key.
    if (!server.binding.empty()) continue;
    profile.rules.network.push_back({.action = Action::kAllow,
                                     .hosts = {host},
                                     .methods = {"GET", "POST", "DELETE"},
                                     .paths = own,
                                     .origin = server.origin});
  }
  profile.rules.network.insert(profile.rules.network.begin(), gates.begin(), gates.end());
}

}  // namespace

void parse_mcp_servers(const Value& servers, const Folders& folders, Profile& profile) {
  const std::optional<Table> all = servers.is_empty() ? std::nullopt : servers.table();
  if (!all) return;
  for (const Value& value : all->rest()) {
    if (profile.mcp_servers.size() == kMaxServers)
      return value.report_name(
          fmt::format("a profile has at most {} servers. Split it.", kMaxServers));
    if (auto table = value.table())
      profile.mcp_servers.push_back(server_in(value, *table, folders, profile));
  }
  add_rules(profile);
}

void restore_tools(McpServer& server) {
  server.origin = {.key = "mcp_servers." + server.name};
  Document document(server.origin.key, server.tools_toml);
  Table table = document.root();
  read_tools(table, server);
  document.finish();
  for (Rule& rule : server.tools) rule.origin.key.insert(0, server.origin.key + '.');
}

}  // namespace stashbase::profiles
