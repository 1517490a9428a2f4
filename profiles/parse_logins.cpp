#include "profiles/parse_logins.h"

#include <fmt/format.h>

#include "profiles/embedded.h"
#include "profiles/parse_rules.h"

namespace stashbase::profiles {
namespace {

constexpr std::string_view kFolder = "logins/";

std::vector<policy::Rule> rules_in(const std::string& login, std::string_view text) {
  Document document("login " + login, text);
  std::vector<policy::Rule> rules;
  for (const Value& list : document.root().rest()) {
    for (const Value& value : list.tables()) {
      std::optional<Table> table = value.table();
      if (!table) continue;
      rules.push_back(endpoint_rule(value, *table, policy::Action::kAllow));
      rules.back().origin.key.insert(0, fmt::format("logins.{}.", login));
    }
  }
  document.finish();
  return rules;
}

std::string known_logins() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name.starts_with(kFolder)) names.push_back(std::filesystem::path(file.name).stem());
  }
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

void parse_logins(const Value& list, Profile& profile) {
  for (const Value& element : list.list()) {
    const auto text = element.text();
    const std::string login = policy::lowered(text.value_or(""));
    if (!text || std::ranges::count(profile.secrets, login, &Binding::login) > 0) continue;
    const auto file = std::ranges::find(embedded_files(), fmt::format("{}{}.toml", kFolder, login),
                                        &EmbeddedFile::name);
    const std::string name = policy::uppered(login) + "_LOGIN";
    if (file == embedded_files().end()) {
      element.report(fmt::format("no such login is supported. Choose from: {}.", known_logins()));
    } else if (std::ranges::count(profile.secrets, name, &Binding::name) > 0) {
      element.report(fmt::format("this login is known as {0}. Rename secrets.{0}.", name));
    } else {
      profile.secrets.push_back(
          {.name = name,
           .placeholder = fmt::format("stashbase_placeholder_{}_login", login),
           .header = "authorization",
           .optional = true,
           .origin = element.origin(),
           .login = login});
      profile.rules.secrets.push_back({name, rules_in(login, file->text)});
    }
  }
}

}  // namespace stashbase::profiles
