#include "profiles/parse_logins.h"

#include <fmt/format.h>

#include "profiles/embedded.h"
#include "profiles/parse_rules.h"

namespace stashbase::profiles {
namespace {

constexpr std::string_view kFolder = "logins/";

std::vector<policy::Rule> rules_in(Table& table, std::string_view key, const std::string& login) {
  std::vector<policy::Rule> rules;
  const auto list = table.take(key);
  for (const Value& value : list ? list->tables() : std::vector<Value>()) {
    std::optional<Table> rule = value.table();
    if (!rule) continue;
    const auto action = rule->take("action") ? action_in(*rule, "action") : policy::Action::kAllow;
    rules.push_back(endpoint_rule(value, *rule, action));
    rules.back().origin.key.insert(0, fmt::format("logins.{}.", login));
  }
  return rules;
}

// `label` is the login's name, or that and the name of one of its further tokens.
void add_secret(const std::string& label, Table& table, Binding secret, const Value& element,
                Profile& profile) {
  secret.name = policy::uppered(label) + "_LOGIN";
  secret.placeholder = fmt::format("stashbase_placeholder_{}_login", label);
  if (const auto value = table.take("placeholder")) secret.placeholder = value->text().value_or("");
  if (const auto value = table.take("header")) secret.header = value->scalar().value_or("");
  if (std::ranges::count(profile.secrets, secret.name, &Binding::name) > 0) {
    element.report(fmt::format("this login is known as {0}. Rename secrets.{0}.", secret.name));
  }
  profile.rules.secrets.push_back({secret.name, rules_in(table, "rules", secret.login)});
  table.refuse_the_rest();
  profile.secrets.push_back(std::move(secret));
}

void add_login(const std::string& login, std::string_view text, const Value& element,
               Profile& profile) {
  Document document("login " + login, text);
  Table root = document.root();
  Binding secret{.header = "authorization", .origin = element.origin(), .login = login};
  // An agent's login is used if it exists. A service's was asked for, and so must.
  const auto service = root.take("service");
  secret.optional = !service || service->boolean() != true;
  std::ranges::move(parse_read_only(root), std::back_inserter(profile.rules.read_only));
  std::ranges::move(rules_in(root, "without_token", login),
                    std::back_inserter(profile.rules.network));
  const auto further = root.section("tokens");
  add_secret(login, root, secret, element, profile);
  secret.optional = true;
  for (const Value& token : further ? further->rest() : std::vector<Value>()) {
    if (auto table = token.table()) {
      add_secret(fmt::format("{}_{}", login, token.name()), *table, secret, element, profile);
    }
  }
  document.finish();
}

std::string known_logins() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name.starts_with(kFolder)) names.push_back(std::filesystem::path(file.name).stem());
  }
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

std::vector<policy::ReadOnly> parse_read_only(Table& root) {
  std::vector<policy::ReadOnly> entries;
  const auto table = root.section("read_only");
  for (const Value& list : table ? table->rest() : std::vector<Value>()) {
    const auto protocol = policy::protocol_named(policy::lowered(list.name()));
    if (!protocol) {
      list.report_name(
          "no such API can be read. Choose from: aws, azure, gcloud, git, github, graphql, "
          "kubernetes.");
      continue;
    }
    entries.push_back({.protocol = *protocol, .origin = list.origin()});
    for (policy::Rule& rule : RuleParser().hosts(list, policy::Action::kDeny)) {
      std::ranges::move(rule.hosts, std::back_inserter(entries.back().hosts));
    }
  }
  return entries;
}

void parse_logins(const Value& list, Profile& profile) {
  for (const Value& element : list.list()) {
    const auto text = element.text();
    const std::string login = policy::lowered(text.value_or(""));
    if (!text || std::ranges::count(profile.secrets, login, &Binding::login) > 0) continue;
    const auto file = std::ranges::find(embedded_files(), fmt::format("{}{}.toml", kFolder, login),
                                        &EmbeddedFile::name);
    if (file == embedded_files().end()) {
      element.report(fmt::format("no such login is supported. Choose from: {}.", known_logins()));
    } else {
      add_login(login, file->text, element, profile);
    }
  }
}

}  // namespace stashbase::profiles
