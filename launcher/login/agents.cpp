#include "launcher/login/agents.h"

#include <cstdlib>

#include "launcher/embedded.h"
#include "launcher/run/clients.h"

namespace stashbase::launcher::login {
namespace {

constexpr std::uint16_t kHttpsPort = 443;

std::string text(profiles::Table& table, std::string_view key) {
  const auto value = table.take(key);
  return std::string(value ? value->text().value_or("") : "");
}

Agent agent_in(std::string_view program, profiles::Table table, const profiles::Folders& folders) {
  const char* moved = std::getenv(text(table, "moved_by").c_str());
  Agent agent{.program = std::string(program),
              .file = folders.absolute(moved && *moved ? moved : text(table, "folder")) /
                      text(table, "file"),
              .follows_links = table.take("follows_links").has_value(),
              .login_command = texts(table, "login_command"),
              .sign_in_pages = texts(table, "sign_in_pages"),
              .outranks = texts(table, "outranks"),
              .servers_file = text(table, "servers_file"),
              .servers_key = text(table, "servers_key"),
              .protocol = {.token_host = {text(table, "token_host"), kHttpsPort},
                           .token_path = text(table, "token_path"),
                           .client_id = text(table, "client_id"),
                           .token_prefix = text(table, "token_prefix"),
                           .claims = texts(table, "claims"),
                           .learned = texts(table, "learned"),
                           .passed = texts(table, "passed")}};
  const auto section = table.take("fields");
  if (const auto fields = section ? section->table() : std::nullopt) {
    for (const profiles::Value& field : fields->rest()) {
      agent.protocol.fields.push_back(
          {std::string(field.name()), std::string(field.text().value_or(""))});
    }
  }
  return agent;
}

}  // namespace

std::vector<Agent> known_agents(const profiles::Folders& folders) {
  const auto file = std::ranges::find(embedded_files(), "login/agents.toml", &EmbeddedFile::name);
  profiles::Document document(std::string(file->name), file->text);
  std::vector<Agent> agents;
  for (const profiles::Value& entry : document.root().rest()) {
    if (const auto table = entry.table()) agents.push_back(agent_in(entry.name(), *table, folders));
  }
  document.finish();
  return agents;
}

}  // namespace stashbase::launcher::login
