#include <fmt/format.h>
#include <sys/stat.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/mcp/handover.h"
#include "launcher/platform.h"
#include "launcher/program.h"
#include "launcher/run/clients.h"
#include "launcher/run/trust_files.h"
#include "profiles/document.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
using profiles::McpServer;

json::object command_entry(const McpServer& server, const Arguments& arguments) {
  json::array words = {"agent", "mcp", "connect", server.name};
  for (const Option& option : with_profile_choice({})) {
    if (const auto value = arguments.value(option.name))
      words.insert(words.end(), {option.name, *value});
  }
  const bool on_path = !launcher::find_program("stashbase").empty();
  return {{"command", on_path ? "stashbase" : platform::own_program().native()}, {"args", words}};
}

json::object one_field(std::string_view name, std::string_view value) {
  json::object fields;
  fields[name] = value;
  return fields;
}

json::object claude_entry(const McpServer& server, const profiles::Binding* secret) {
  json::object entry = {{"type", server.path.ends_with("/sse") ? "sse" : "http"},
                        {"url", server.url}};
  if (secret)
    entry["headers"] = one_field(server.header, server.header_value("${" + secret->env + "}"));
  return entry;
}

json::object codex_entry(const McpServer& server, const profiles::Binding* secret) {
  json::object entry = one_field("url", server.url);
  if (!secret) return entry;
  if (server.header == "authorization" && server.header_value("") == "Bearer ") {
    entry["bearer_token_env_var"] = secret->env;
  } else if (server.header_value("").empty()) {
    entry["env_http_headers"] = one_field(server.header, secret->env);
  } else {
    entry["http_headers"] = one_field(server.header, server.header_value(secret->placeholder));
  }
  return entry;
}

// Codex gives a server only the variables that its entry names.
json::array variables_of_a_run() {
  launcher::Variables variables{{launcher::mcp::kVariable, ""}};
  std::vector<std::string> command{"sh"};
  launcher::prepare_clients({}, {}, variables, command);
  json::array names;
  for (const auto& variable : variables) names.emplace_back(variable.first);
  return names;
}

json::object entries_of(const Arguments& arguments, bool codex) {
  const auto profile =
      profiles::load_profile(selected_profile(arguments), profiles::Folders::from_environment());
  if (profile.mcp_servers.empty()) launcher::mcp::server_named("NAME", {});
  json::object entries;
  for (const McpServer& server : profile.mcp_servers) {
    const auto bound = std::ranges::find(profile.secrets, server.binding, &profiles::Binding::name);
    const profiles::Binding* secret = bound == profile.secrets.end() ? nullptr : &*bound;
    json::object entry = !server.is_http() ? command_entry(server, arguments)
                         : codex           ? codex_entry(server, secret)
                                           : claude_entry(server, secret);
    if (codex && !server.is_http()) entry["env_vars"] = variables_of_a_run();
    entries[server.name] = std::move(entry);
  }
  return entries;
}

// JSON's strings and lists are TOML's too.
std::string toml_of(const json::object& entries) {
  std::string text;
  for (const auto& entry : entries) {
    text += fmt::format("\n[mcp_servers.{}]\n", std::string_view(entry.key()));
    for (const auto& field : entry.value().get_object()) {
      std::string value = json::serialize(field.value());
      if (field.value().is_object()) value.replace(value.find(':'), 1, " = ");
      text += fmt::format("{} = {}\n", std::string_view(field.key()), value);
    }
  }
  return text;
}

std::string indented(const json::value& value, const std::string& margin = "\n") {
  if (!value.is_object() || value.get_object().empty()) return json::serialize(value);
  std::vector<std::string> lines;
  for (const auto& field : value.get_object()) {
    lines.push_back(fmt::format("{}  {}: {}", margin, json::serialize(json::string(field.key())),
                                indented(field.value(), margin + "  ")));
  }
  return fmt::format("{{{}{}}}", fmt::join(lines, ","), margin);
}

// Adds the entries whose names are free. Those that the user has written stay as they are.
json::object write(const fs::path& file, const json::object& entries, bool codex) {
  const auto unusable = [&](std::string_view why) {
    return std::runtime_error(
        fmt::format("{} {}, and is left as it is. Leave out --write, and add the entries by hand.",
                    file.native(), why));
  };
  // A link in a repository could lead to any of the user's files.
  if (is_symlink(file) || is_symlink(file.parent_path())) throw unusable("is behind a link");
  const auto old = launcher::trust::read_regular(launcher::trust::open_to_read(file));
  if (!old && exists(file)) throw unusable("cannot be read");
  std::string text = old.value_or("");
  const auto parsed = [&] {
    std::string_view source = text;
    if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
    try {
      if (policy::trimmed(source).empty()) return json::object();
      return json::parse(codex ? profiles::to_json(source) : std::string(source)).as_object();
    } catch (const std::exception&) {
      throw unusable(codex ? "is not TOML that a table can be added to" : "is not a JSON object");
    }
  };
  json::object whole = parsed();
  json::value& servers = whole[codex ? "mcp_servers" : "mcpServers"];
  if (servers.is_null()) servers.emplace_object();
  if (!servers.is_object()) throw unusable("has its servers in another form");
  json::object added;
  for (const auto& entry : entries) {
    if (servers.get_object().insert(entry).second) {
      added.insert(entry);
    } else if (servers.at(entry.key()) != entry.value()) {
      warn(fmt::format("{} has another entry for {}, which stays. Remove it to get a new one.",
                       file.native(), std::string_view(entry.key())));
    }
  }
  if (added.empty()) return added;
  text = codex ? text + toml_of(added) : indented(whole) + '\n';
  parsed();
  if (file.has_parent_path()) create_directories(file.parent_path());
  const int mode = old ? static_cast<int>(status(file).permissions()) : 0644;
  launcher::trust::write_whole(absolute(file), text, mode, true);
  return added;
}

int configure(const Arguments& arguments) {
  const bool codex = arguments.operands.front() == "codex";
  const fs::path file = codex ? ".codex/config.toml" : ".mcp.json";
  json::object entries = entries_of(arguments, codex);
  if (arguments.has("--write")) {
    entries = write(file, entries, codex);
    if (!arguments.has("--json")) {
      print(
          fmt::format("Added {} of the profile's servers to {}.\n", entries.size(), file.native()));
      return 0;
    }
  }
  json::object whole;
  whole[codex ? "mcp_servers" : "mcpServers"] = entries;
  print(arguments.has("--json") ? json::serialize(whole) + '\n'
        : codex                 ? toml_of(entries).substr(1)
                                : indented(whole) + '\n');
  return 0;
}

}  // namespace

Command mcp_configure_command() {
  return {
      .name = "agent mcp configure",
      .summary = "Print or write an agent's configuration for the profile's servers",
      .options = with_profile_choice(
          {{"--write", "", "Add them to the project's .mcp.json or .codex/config.toml"}}),
      .operand = {Operand::Kind::kRequired, "AGENT", "Whose configuration", {"claude", "codex"}},
      .examples = {{"See the entries for Codex",
                    "stashbase agent mcp configure codex --profile team"},
                   {"Set up Claude Code in this project",
                    "stashbase agent mcp configure claude --profile team --write"}},
      .run = configure,
  };
}

}  // namespace stashbase::cli
