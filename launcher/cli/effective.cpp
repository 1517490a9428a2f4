#include "launcher/cli/effective.h"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>

#include "launcher/cli/terminal.h"
#include "policy/api/conditions.h"
#include "policy/files.h"
#include "profiles/redact.h"

namespace stashbase::cli {
namespace {

namespace json = boost::json;
using policy::printable;
using policy::Rule;
using profiles::Profile;

constexpr std::string_view kAny = "*";

// A run of the numbered list. Another source of rules is another step.
struct Step {
  std::string_view name;
  std::string heading;
  std::vector<Rule> rules;
  std::string secret;  // whose rules they are, if anyone's
};

std::vector<Step> steps_of(const Profile& profile) {
  std::vector<Step> steps = {
      {"deny_hosts", "Denied hosts", profile.rules.deny_hosts},
      {"network", "Network rules, then presets", profile.rules.network},
      {"egress_hosts", "Open hosts", profile.rules.egress_hosts},
  };
  const policy::Policy policy(profile.rules);
  for (const auto& [name, list] : policy.secrets()) {
    steps.push_back({"secret",
                     fmt::format("With the placeholder of {}, which goes nowhere else", name),
                     list.rules(), name});
  }
  if (!profile.rules.read_only.empty())
    steps.push_back({"exception", "Exceptions to read-only, of what the rules above allow",
                     profile.rules.exceptions});
  std::erase_if(steps, [](const Step& step) { return step.rules.empty(); });
  return steps;
}

template <typename Item, typename Text>
json::array strings(const std::vector<Item>& items, Text text) {
  json::array result;
  for (const Item& item : items) result.emplace_back(std::string(std::invoke(text, item)));
  return result;
}

json::array strings(const auto& items) { return strings(items, std::identity()); }

json::array or_any(json::array list) {
  if (list.empty()) list.emplace_back(kAny);
  return list;
}

json::value or_null(std::string_view text) {
  return text.empty() ? json::value() : json::value(text);
}

json::object binding_fields(const profiles::Binding& secret) {
  if (!secret.login.empty()) return {{"login", secret.login}, {"placeholder", secret.placeholder}};
  return {
      {"from", or_null(secret.command.empty() ? secret.from : "")},
      {"command", strings(secret.command)},
      {"refresh_seconds", secret.refresh.count()},
      {"env", secret.env},
      {"placeholder", secret.placeholder},
      {"header", or_null(secret.header)},
      {"value_template", or_null(secret.value_template)},
      {"query", or_null(secret.query)},
      {"path_template", or_null(secret.path_prefix.empty() ? "" : secret.path_prefix + "{value}")},
      {"optional", secret.optional}};
}

json::object mcp_fields(const profiles::McpServer& server) {
  json::array env;
  for (const auto& variable : server.env) env.emplace_back(variable.to_string());
  json::array tools;
  for (const Rule& rule : server.tools) {
    tools.emplace_back((rule.action == policy::Action::kAllow ? "allow " : "deny ") +
                       rule.terms->to_string());
  }
  if (server.is_http()) {
    return {{"url", profiles::without_credentials(server.url)},
            {"binding", or_null(server.binding)},
            {"tools", std::move(tools)}};
  }
  return {{"command", strings(server.command)},
          {"cwd", or_null(server.cwd.native())},
          {"env", std::move(env)},
          {"tools", std::move(tools)}};
}

// By their keys in a profile.
json::object settings_of(const Profile& profile) {
  json::object resolve;
  for (const auto& [from, to] : profile.upstream.resolve)
    resolve[from.to_string()] = to.to_string();
  json::object variables;
  for (const auto& variable : profile.config_env) variables[variable.name] = variable.value;
  json::object settings;
  settings["file"] = or_null(profile.secret_file.native());
  settings["presets"] = strings(profile.presets);
  settings["skip_layers"] = strings(profile.skip_layers);
  settings["config_env"] = std::move(variables);
  settings["process.env_allow"] = strings(profile.env_allow);
  const auto& [user, group, landlock_required] = profile.process;
  settings["process.run_as_user"] = or_null(user ? user->name : "");
  settings["process.run_as_group"] = or_null(group ? group->name : "");
  settings["process.landlock_compatibility"] =
      landlock_required.on ? "hard_requirement" : "best_effort";
  settings["workspace.worktree"] = profile.worktree.on;
  settings["guard.allow"] = strings(profile.guard_allow, &profiles::GuardException::to_string);
  settings["sandbox.backend"] = profile.landlock_backend.on ? "landlock" : "native";
  settings["sandbox.loopback_ports"] = json::value_from(profile.ports.loopback);
  settings["sandbox.publish_ports"] = json::value_from(profile.ports.published);
  json::array raw;
  for (const policy::Rule& rule : profile.rules.raw_tcp)
    raw.emplace_back(rule.hosts.front().to_string() + " (uninspected)");
  settings["raw_tcp"] = std::move(raw);
  settings["ask_timeout"] = fmt::format("{}s", profile.ask_timeout.count());
  json::array certificates;
  for (const auto& entry : profile.upstream.client_certificates)
    certificates.emplace_back(entry.certificate.native());
  settings["upstream.client_certificates"] = std::move(certificates);
  settings["upstream.proxy"] = or_null(profiles::without_credentials(profile.upstream.proxy));
  settings["upstream.ca_files"] = strings(profile.upstream.ca_files);
  settings["upstream.resolve"] = std::move(resolve);
  for (const auto& server : profile.mcp_servers) settings[server.origin.key] = mcp_fields(server);
  return settings;
}

std::string value_text(std::string_view key, const json::value& value) {
  if (value.is_string()) return printable(value.get_string());
  if (!value.is_null()) return printable(json::serialize(value));
  if (key == "header") return "(the usual credential headers)";
  return key == "value_template" ? "(any form)" : "(none)";
}

std::string fields_text(const json::object& fields) {
  std::string text;
  for (const auto& field : fields) {
    // Most secrets have no command, and a line each about that would hide what matters.
    const bool of_command = field.key() == "command" || field.key() == "refresh_seconds";
    if (of_command && fields.at("command").as_array().empty()) continue;
    text += fmt::format("  {:30} {}\n", std::string_view(field.key()),
                        value_text(field.key(), field.value()));
  }
  return text;
}

std::string heading(std::string_view text) {
  return '\n' + styled(Style::kStrong, printable(text)) + '\n';
}

void add_origin(const policy::Origin& origin, json::object& fields) {
  fields["key"] = origin.key;
  fields["file"] = origin.file;
  fields["line"] = origin.line;
  fields["layer"] = or_null(profiles::layer_of(origin));
}

std::string entry_text(std::string_view entry, const policy::Origin& origin) {
  return fmt::format("  {:48} {}\n", printable(entry),
                     styled(Style::kFaint, printable(origin.to_string())));
}

std::string restrictions_text(const Profile& profile, const profiles::Folders& folders) {
  std::string text = heading("Files. A deny always wins, and otherwise the deepest path");
  // These two would bury the rest under the same two hundred lines each time.
  for (const std::string_view layer : {"base", "secrets"}) {
    text += fmt::format("  those of `stashbase agent layers show {}`\n", layer);
  }
  for (const policy::FileRule& rule : profile.files) {
    const std::string_view layer = profiles::layer_of(rule.origin);
    if (layer == "base" || layer == "secrets") continue;
    text +=
        entry_text(fmt::format("{:10} {}", name_of(rule.effect), folders.shortened(rule.pattern)),
                   rule.origin);
  }
  if (!profile.denied_commands.empty()) text += heading("Denied commands");
  for (const auto& command : profile.denied_commands) {
    text += entry_text(command.to_string(), command.origin);
  }
  return text + heading("Layers") + fmt::format("  {}\n", fmt::join(profile.layers, ", "));
}

}  // namespace

json::object file_rule_fields(const policy::FileRule& rule) {
  json::object fields = {{"effect", name_of(rule.effect)},
                         {"path", printable(rule.pattern.to_string())}};
  fields["note"] = or_null(rule.note);
  add_origin(rule.origin, fields);
  return fields;
}

json::object layer_fields(const profiles::Layer& layer) {
  return {{"name", layer.name},
          {"summary", layer.summary},
          {"file", or_null(layer.file.native())},
          {"always", layer.always},
          {"launch_mode", layer.launch_mode},
          {"detect", strings(layer.detect)}};
}

void add_restrictions(const std::vector<policy::FileRule>& files,
                      const std::vector<profiles::DeniedCommand>& commands, json::object& fields) {
  constexpr std::string_view kMatches[] = {"any", "exact", "contains"};
  json::array list;
  for (const policy::FileRule& rule : files) list.push_back(file_rule_fields(rule));
  fields["files"] = std::exchange(list, {});
  for (const profiles::DeniedCommand& command : commands) {
    json::object entry = {{"program", command.program},
                          {"args", strings(command.args)},
                          {"match", kMatches[static_cast<int>(command.match)]}};
    add_origin(command.origin, entry);
    list.push_back(std::move(entry));
  }
  fields["denied_commands"] = std::move(list);
}

json::object rule_fields(const Rule& rule) {
  json::object fields = {{"action", word_for(rule.action, rule.asks())}};
  fields["hosts"] = strings(rule.hosts, &policy::HostPattern::to_string);
  fields["methods"] = or_any(strings(rule.methods));
  fields["paths"] = or_any(strings(rule.paths, &policy::PathPattern::to_string));
  if (const auto& terms = rule.terms) {
    if (!terms->operations.empty()) fields["operations"] = strings(terms->operations);
    if (!terms->resources.empty()) fields["resources"] = strings(terms->resources);
    if (terms->body) fields["conditions"] = terms->body->to_string();
    if (terms->per_run != 0) fields["per_run"] = terms->per_run;
    if (terms->per_minute != 0) fields["per_minute"] = terms->per_minute;
  }
  fields["key"] = rule.origin.key;
  fields["file"] = rule.origin.file;
  fields["line"] = rule.origin.line;
  return fields;
}

json::object effective_json(const Profile& profile) {
  json::array rules;
  for (const Step& step : steps_of(profile)) {
    for (const Rule& rule : step.rules) {
      json::object fields = rule_fields(rule);
      fields["number"] = rules.size() + 1;
      fields["step"] = step.name;
      fields["secret"] = or_null(step.secret);
      rules.push_back(std::move(fields));
    }
  }
  json::object secrets;
  for (const auto& secret : profile.secrets) secrets[secret.name] = binding_fields(secret);
  json::object fields = {{"rules", std::move(rules)},
                         {"default", "deny"},
                         {"secrets", std::move(secrets)},
                         {"settings", settings_of(profile)}};
  json::array read_only;
  for (const auto& [protocol, hosts, origin] : profile.rules.read_only) {
    json::object entry = {{"protocol", name_of(protocol)},
                          {"hosts", strings(hosts, &policy::HostPattern::to_string)}};
    add_origin(origin, entry);
    read_only.push_back(std::move(entry));
  }
  fields["read_only"] = std::move(read_only);
  fields["layers"] = strings(profile.layers);
  add_restrictions(profile.files, profile.denied_commands, fields);
  return fields;
}

std::string effective_text(const Profile& profile, const profiles::Folders& folders) {
  std::string text =
      printable(fmt::format("Profile {} ({})", profile.name, name_of(profile.source)));
  text += ". The first match wins, and a placeholder must also pass its own rules.\n";
  std::size_t number = 0;
  for (const Step& step : steps_of(profile)) {
    text += heading(step.heading);
    for (const Rule& rule : step.rules) {
      text += fmt::format("{:4}. {}\n      {}\n", ++number, printable(rule.to_string()),
                          styled(Style::kFaint, printable(rule.origin.to_string())));
    }
  }
  text += heading("Everything else") + fmt::format("{:4}. deny\n", number + 1);
  if (!profile.rules.read_only.empty())
    text += heading("Read-only hosts. A write needs a rule that names its method or operation");
  for (const auto& [protocol, hosts, origin] : profile.rules.read_only) {
    for (const policy::HostPattern& host : hosts)
      text += entry_text(fmt::format("{:10} {}", name_of(protocol), host.to_string()), origin);
  }
  for (const auto& secret : profile.secrets) {
    text += heading(secret.origin.to_string()) + fields_text(binding_fields(secret));
  }
  return text + restrictions_text(profile, folders) + heading("Settings") +
         fields_text(settings_of(profile));
}

}  // namespace stashbase::cli
