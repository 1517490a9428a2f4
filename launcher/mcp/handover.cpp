#include "launcher/mcp/handover.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>
#include <cstdlib>

#include "launcher/run/secrets.h"
#include "launcher/run/trust_files.h"
#include "launcher/sandbox/layout.h"
#include "profiles/parse_mcp.h"

namespace stashbase::launcher::mcp {
namespace {

namespace json = boost::json;
using profiles::McpServer;

constexpr const char* kFile = "mcp-servers.json";

json::object fields_of(const McpServer& server, const Setting& setting,
                       const std::vector<proxy::BoundSecret>& secrets) {
  // An optional secret may have none.
  const auto placeholder_of = [&](const std::string& name) {
    const auto secret = std::ranges::find(secrets, name, &proxy::BoundSecret::name);
    return secret == secrets.end() ? "" : secret->placeholder;
  };
  json::object env;
  for (const auto& [name, value, binding] : server.env) {
    const std::string text = binding.empty() ? value : placeholder_of(binding);
    if (binding.empty() || !text.empty()) env[name] = text;
  }
  const std::string placeholder = placeholder_of(server.binding);
  // In a worktree, the project is elsewhere.
  const auto within = server.cwd.lexically_relative(setting.profile.working);
  const bool in_project = !within.empty() && *within.begin() != "..";
  return {{"name", server.name},
          {"url", server.url},
          {"header", placeholder.empty() ? "" : server.header},
          {"value", server.header_value(placeholder)},
          {"command", json::value_from(server.command)},
          {"cwd", (in_project ? setting.folders.working / within : server.cwd).native()},
          {"env", std::move(env)},
          {"tools", server.tools_toml}};
}

McpServer server_from(const json::value& fields) {
  const auto text = [&](const char* key) { return json::value_to<std::string>(fields.at(key)); };
  McpServer server{.name = text("name"),
                   .url = text("url"),
                   .header = text("header"),
                   .value_template = text("value"),
                   .command = json::value_to<std::vector<std::string>>(fields.at("command")),
                   .cwd = text("cwd"),
                   .tools_toml = text("tools")};
  for (const auto& entry : fields.at("env").as_object())
    server.env.push_back({entry.key(), json::value_to<std::string>(entry.value())});
  profiles::restore_tools(server);
  return server;
}

}  // namespace

void hand_over(const Setting& setting, const std::vector<proxy::BoundSecret>& secrets,
               sandbox::Launch& launch, Variables& variables) {
  variables.erase(kVariable);
  if (setting.profile.mcp_servers.empty()) return;
  json::array servers;
  for (const McpServer& server : setting.profile.mcp_servers)
    servers.push_back(fields_of(server, setting, secrets));
  std::string text = json::serialize(servers);
  conceal(text, secrets);
  launch.files.push_back({kFile, std::move(text)});
  variables[kVariable] = setting.runtime_folder / kFile;
}

std::optional<std::vector<McpServer>> handed_over() {
  // Many clients start a server with next to no variables.
  const char* named = std::getenv(kVariable);
  const auto file =
      named != nullptr ? named : std::filesystem::path(sandbox::kRuntimeFolder) / kFile;
  const auto text = trust::read_regular(trust::open_to_read(file));
  if (!text && named != nullptr) {
    throw std::runtime_error(
        fmt::format("cannot read the file that {} names. Unset it.", kVariable));
  }
  if (!text) return std::nullopt;
  const json::value list = json::parse(*text);
  std::vector<McpServer> servers;
  for (const json::value& fields : list.as_array()) servers.push_back(server_from(fields));
  return servers;
}

const McpServer& server_named(std::string_view name, std::span<const McpServer> servers) {
  std::vector<std::string_view> names;
  for (const McpServer& server : servers) {
    if (server.name == policy::trimmed(name)) return server;
    names.emplace_back(server.name);
  }
  throw std::invalid_argument(
      fmt::format("the profile has no [mcp_servers.{}]. {}", policy::printable(name),
                  names.empty() ? "Add one, or choose another profile with --profile."
                                : fmt::format("It has {}.", fmt::join(names, ", "))));
}

}  // namespace stashbase::launcher::mcp
