#include "launcher/run/clients.h"

#include <algorithm>

#include "launcher/embedded.h"

namespace stashbase::launcher {
namespace {

void set_variables(profiles::Table table, const Access& access, Variables& variables) {
  for (const auto& [key, value] : {std::pair{"proxy", access.proxy_url},
                                   {"direct", access.direct_hosts},
                                   {"bundle", access.bundle.string()},
                                   {"authority", access.authority.string()},
                                   {"wgetrc", access.wgetrc.string()},
                                   {"on", "1"}}) {
    for (const std::string& name : texts(table, key)) variables[name] = value;
  }
  for (const std::string& name : texts(table, "unset")) variables.erase(name);
}

void adapt(profiles::Table adapter, bool contained, Variables& placeholders,
           std::vector<std::string>& command) {
  if (texts(adapter, "program").at(0) != std::filesystem::path(command.front()).filename()) return;
  if (adapter.take("contained") && !contained) return;
  const auto unless = texts(adapter, "unless");
  if (std::ranges::find_first_of(command, unless) != command.end()) return;
  for (const std::string& needed : texts(adapter, "needs")) {
    const auto placeholder = placeholders.find(needed);
    if (placeholder == placeholders.end()) return;
    for (const auto& name : texts(adapter, "also_as"))
      placeholders.emplace(name, placeholder->second);
  }
  const auto arguments = texts(adapter, "arguments");
  command.insert(command.begin() + 1, arguments.begin(), arguments.end());
}

}  // namespace

std::vector<std::string> texts(profiles::Table& table, std::string_view key) {
  std::vector<std::string> found;
  if (const auto value = table.take(key)) {
    for (const auto& element : value->one_or_more())
      found.emplace_back(element.text().value_or(""));
  }
  return found;
}

void prepare_clients(const Access& access, Variables placeholders, Variables& variables,
                     std::vector<std::string>& command) {
  const auto file = std::ranges::find(embedded_files(), "run/clients.toml", &EmbeddedFile::name);
  profiles::Document document(std::string(file->name), file->text);
  for (const profiles::Value& section : document.root().rest()) {
    if (const auto table = section.is_table() ? section.table() : std::nullopt) {
      set_variables(*table, access, variables);
      continue;
    }
    for (const profiles::Value& entry : section.tables()) {
      if (const auto adapter = entry.table())
        adapt(*adapter, access.contained, placeholders, command);
    }
  }
  document.finish();
  for (const auto& [name, placeholder] : placeholders) variables[name] = placeholder;
}

}  // namespace stashbase::launcher
