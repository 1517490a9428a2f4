#include "profiles/presets.h"

#include <fmt/core.h>

#include <algorithm>

#include "profiles/document.h"
#include "profiles/embedded.h"
#include "profiles/parse_rules.h"
#include "profiles/spelling.h"

namespace stashbase::profiles {
namespace {

using policy::HostPattern;
using policy::Rule;

// Empty for a file that is not a preset.
std::string_view preset_name(const EmbeddedFile& file) {
  constexpr std::string_view kFolder = "presets/";
  if (!file.name.starts_with(kFolder)) return {};
  return file.name.substr(kFolder.size(), file.name.rfind('.') - kFolder.size());
}

Preset::Key key_in(const std::optional<Value>& value) {
  if (!value) return Preset::Key::kNever;
  for (const Preset::Key key : {Preset::Key::kOptional, Preset::Key::kRequired}) {
    if (value->text() == name_of(key)) return key;
  }
  value->report(R"(expected "optional" or "required".)");
  return Preset::Key::kNever;
}

Preset parse_preset(std::string_view name, std::string_view text) {
  Preset preset{.name = name, .text = text};
  Document document(fmt::format("preset {}", name), text);
  Table root = document.root();
  if (const auto summary = root.require("summary", "\"...\"")) {
    preset.summary = summary->text().value_or("");
  }
  const auto list = root.require("rules", "[...]");
  for (const Value& value : list ? list->tables() : std::vector<Value>()) {
    std::optional<Table> table = value.table();
    if (!table) continue;
    Rule rule = endpoint_rule(value, *table, policy::Action::kAllow);
    rule.origin.key = fmt::format("presets.{}.{}", name, rule.origin.key);
    preset.entries.push_back({std::move(rule), key_in(table->take("key"))});
    table->refuse_the_rest();
  }
  root.refuse_the_rest();
  document.finish();
  return preset;
}

bool overlap(const HostPattern& a, const HostPattern& b) {
  return a.name == b.name ? a.kind == b.kind : a.matches_host(b.name) || b.matches_host(a.name);
}

bool may_go_to(const policy::SecretRules& secret, const Rule& place) {
  for (const Rule& rule : secret.rules) {
    if (rule.action == policy::Action::kAllow &&
        std::ranges::find_first_of(rule.hosts, place.hosts, overlap) != rule.hosts.end()) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Rule> Preset::secret_rules() const {
  std::vector<Rule> rules;
  for (const Entry& entry : entries) {
    if (entry.key != Key::kNever) rules.push_back(entry.rule);
  }
  return rules;
}

std::vector<Rule> Preset::open_rules(const std::vector<policy::SecretRules>& secrets) const {
  std::vector<Rule> rules;
  const bool has_key = std::ranges::any_of(entries, [&](const Entry& entry) {
    return entry.key == Key::kRequired && std::ranges::any_of(secrets, [&](const auto& own) {
             return may_go_to(own, entry.rule);
           });
  });
  for (const Entry& entry : entries) {
    if (entry.key != Key::kRequired || !has_key) rules.push_back(entry.rule);
  }
  return rules;
}

std::string_view name_of(Preset::Key key) {
  if (key == Preset::Key::kNever) return "never";
  return key == Preset::Key::kOptional ? "optional" : "required";
}

std::vector<std::string_view> preset_names() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : embedded_files()) {
    if (const std::string_view name = preset_name(file); !name.empty()) names.push_back(name);
  }
  return names;
}

std::optional<Preset> find_preset(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    const std::string_view known = preset_name(file);
    if (!known.empty() && policy::equal_ignoring_case(known, name)) {
      return parse_preset(known, file.text);
    }
  }
  return std::nullopt;
}

std::string no_such_preset(std::string_view name) {
  std::string hint = did_you_mean(name, preset_names());
  // People often name the tool, such as pip or cargo, and each summary lists its tools.
  for (const std::string_view known : preset_names()) {
    std::string summary = policy::lowered(find_preset(known).value_or(Preset()).summary) + ' ';
    std::ranges::replace_if(
        summary, [](char c) { return c == ',' || c == ';'; }, ' ');
    if (summary.find(fmt::format(" {} ", policy::lowered(name))) == std::string::npos) continue;
    hint = fmt::format("Did you mean {}?", known);
    break;
  }
  return fmt::format("no such preset. {}{}`stashbase agent presets list` names them all.", hint,
                     hint.empty() ? "" : " ");
}

}  // namespace stashbase::profiles
