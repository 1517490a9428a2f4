#include "profiles/parse_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "policy/request.h"
#include "profiles/parse.h"
#include "profiles/parse_terms.h"

namespace stashbase::profiles {
namespace {

using policy::Action;
using policy::HostPattern;
using policy::Rule;

template <typename Pattern>
std::optional<Pattern> pattern_in(const Value& value) {
  const auto text = value.text();
  if (!text) return std::nullopt;
  try {
    return Pattern::parse(*text);
  } catch (const std::invalid_argument& error) {
    const std::string_view message = error.what();
    value.report(fmt::format("{}{}", message, message.ends_with('.') ? "" : "."));
    return std::nullopt;
  }
}

template <typename Pattern>
std::vector<Pattern> patterns_in(const std::optional<Value>& value) {
  std::vector<Pattern> patterns;
  for (const Value& element : elements_of(value)) {
    if (auto pattern = pattern_in<Pattern>(element)) patterns.push_back(std::move(*pattern));
  }
  return patterns;
}

std::vector<HostPattern> secret_hosts_in(const std::vector<Value>& elements, Action action) {
  std::vector<HostPattern> hosts;
  for (const Value& element : elements) {
    auto host = pattern_in<HostPattern>(element);
    if (!host) continue;
    if (host->kind == HostPattern::Kind::kAny && action == Action::kAllow) {
      element.report("\"*\" would send the secret to any host. Name the hosts that need it.");
    }
    hosts.push_back(std::move(*host));
  }
  return hosts;
}

std::vector<std::string> methods_in(const std::optional<Value>& value, bool star_is_any) {
  std::vector<std::string> methods;
  bool any = false;
  for (const Value& element : elements_of(value)) {
    const auto text = element.text();
    if (!text) continue;
    if (*text == "*") {
      any = true;
      if (!star_is_any) {
        element.report(
            "a secret's methods have no wildcard. List them, or leave the key out for any method.");
      }
    } else if (policy::is_token(*text) && text->find_first_of("*|") == std::string_view::npos) {
      methods.push_back(policy::uppered(*text));
    } else {
      element.report("not an HTTP method. Write each on its own, as in [\"GET\", \"POST\"].");
    }
  }
  if (any) methods.clear();
  return methods;
}

Ruling read_ruling(Table& rule, std::string_view name, bool may_ask) {
  const std::string_view choices = may_ask ? R"("allow", "deny" or "ask")" : R"("allow" or "deny")";
  const auto value = rule.require(name, choices);
  const auto text = value ? value->text() : std::nullopt;
  if (!value || !text) return {Action::kDeny};
  const std::string word = policy::lowered(*text);
  if (word == "allow" || (may_ask && word == "ask")) return {Action::kAllow, word == "ask"};
  if (word != "deny") value->report(fmt::format("expected {}.", choices));
  return {Action::kDeny};
}

void make_asking(Rule& rule) {
  policy::Terms terms = rule.terms ? *rule.terms : policy::Terms();
  terms.ask = true;
  rule.terms = std::make_shared<const policy::Terms>(std::move(terms));
}

Rule network_rule(const Value& value, Table& table) {
  const auto [action, asks] = ruling_in(table, "action");
  Rule rule = endpoint_rule(value, table, action);
  if (asks) make_asking(rule);
  table.refuse({"effect"}, "unknown key in a network rule. Did you mean action?");
  table.refuse({"host", "hosts"}, "unknown key in a network rule. Did you mean endpoint?");
  table.refuse_the_rest();
  return rule;
}

Rule secret_rule(const Value& value, Table& table) {
  const auto [action, asks] = ruling_in(table, "effect");
  Rule rule{.action = action, .origin = value.origin()};
  rule.hosts =
      secret_hosts_in(elements_of(table.require("hosts", "[\"api.example.com\"]")), rule.action);
  // In Stashbase "*" matches no method, so to read it as "any" could widen an existing profile.
  rule.methods = methods_in(table.take("methods"), rule.action == Action::kDeny);
  rule.paths = patterns_in<policy::PathPattern>(table.take("paths"));
  rule.terms = terms_in(table, rule.action, Keys::kPlural);
  if (asks) make_asking(rule);
  table.refuse({"action"}, "unknown key in a secret's rule. Did you mean effect?");
  table.refuse({"endpoint"}, "unknown key in a secret's rule. Did you mean hosts?");
  table.refuse_the_rest();
  return rule;
}

}  // namespace

Action action_in(Table& rule, std::string_view name) {
  return read_ruling(rule, name, false).action;
}

Ruling ruling_in(Table& rule, std::string_view name) { return read_ruling(rule, name, true); }

Rule endpoint_rule(const Value& value, Table& table, Action action) {
  Rule rule{.action = action, .origin = value.origin()};
  rule.hosts = patterns_in<HostPattern>(table.require("endpoint", "\"api.example.com:443\""));
  rule.methods = methods_in(table.take("method"), true);
  rule.paths = patterns_in<policy::PathPattern>(table.take("path"));
  rule.terms = terms_in(table, action, Keys::kSingular);
  return rule;
}

std::vector<const Preset*> RuleParser::presets(const Value& list) {
  std::vector<const Preset*> presets;
  for (const Value& element : list.list()) {
    const auto name = element.text();
    if (!name) continue;
    const std::string key = policy::lowered(*name);
    if (!presets_.contains(key)) {
      std::optional<Preset> preset = find_preset(key);
      if (!preset) {
        // A hint reads every preset, and few problems are shown.
        element.report(++unknown_presets_ > InvalidProfile::kMostShown ? "no such preset."
                                                                       : no_such_preset(key));
        continue;
      }
      presets_.emplace(key, std::move(*preset));
    }
    const Preset* preset = &presets_.at(key);
    if (std::ranges::count(presets, preset) == 0) presets.push_back(preset);
  }
  return presets;
}

bool RuleParser::admit(const Value& rule) {
  if (count_ == kMaxRules) {
    rule.report(fmt::format("a profile holds at most {} rules. Join some with lists or wildcards.",
                            kMaxRules));
  }
  return ++count_ <= kMaxRules;
}

std::vector<Rule> RuleParser::hosts(const Value& list, Action action) {
  std::vector<Rule> rules;
  for (const Value& element : list.list()) {
    if (!admit(element)) break;
    if (auto host = pattern_in<HostPattern>(element)) {
      rules.push_back({.action = action, .hosts = {std::move(*host)}, .origin = element.origin()});
    }
  }
  return rules;
}

std::vector<Rule> RuleParser::raw_tcp(const Value& list) {
  std::vector<Rule> rules = hosts(list, policy::Action::kAllow);
  for (const Rule& rule : rules) {
    for (const policy::HostPattern& host : rule.hosts) {
      if (host.kind == policy::HostPattern::Kind::kExact && host.port != 0) continue;
      list.report(fmt::format(
          R"(nothing is inspected on this way, so name one host and port in place of "{}", as in "db.example.com:5432".)",
          host.to_string()));
    }
  }
  return rules;
}

std::vector<Rule> RuleParser::network(const Value& groups) {
  const std::optional<Table> table = groups.table();
  if (!table) return {};
  std::vector<Value> values;
  for (const Value& group : table->rest()) {
    if (!group.is_table()) {
      group.report_name("rules belong to a named group. Start each with [[network.NAME.rules]].");
    } else if (std::optional<Table> keys = group.table()) {
      if (const auto list = keys->require("rules", "[...], or a [[network.NAME.rules]] table")) {
        std::ranges::move(list->tables(), std::back_inserter(values));
      }
      keys->refuse_the_rest();
    }
  }
  // Groups may take turns in the file, and the first match wins.
  std::ranges::sort(values, {}, &Value::position);
  std::vector<Rule> rules;
  for (const Value& value : values) {
    if (!admit(value)) break;
    if (std::optional<Table> keys = value.table()) rules.push_back(network_rule(value, *keys));
  }
  return rules;
}

std::vector<Rule> RuleParser::secret(const Value& secret, Table& table) {
  const auto hosts = table.take("hosts");
  const auto list = table.take("rules");
  const auto named = table.take("presets");
  std::vector<Rule> rules;
  if (hosts && !hosts->is_empty_list() && admit(*hosts)) {
    rules.push_back({.action = Action::kAllow,
                     .hosts = secret_hosts_in(hosts->list(), Action::kAllow),
                     .origin = hosts->origin()});
  }
  if (list && !list->is_empty_list()) {
    rules.clear();  // As in Stashbase: `hosts` must not widen what the rules allow.
    for (const Value& value : list->tables()) {
      if (!admit(value)) break;
      if (std::optional<Table> keys = value.table()) rules.push_back(secret_rule(value, *keys));
    }
  } else if ((!hosts || hosts->is_empty_list()) && (!named || named->is_empty_list())) {
    secret.report_name(fmt::format(
        "this secret can go nowhere. Add hosts = [\"api.example.com\"], or [[{}.rules]].",
        secret.key()));
  }
  if (!named) return rules;
  for (const Preset* preset : presets(*named)) {
    std::vector<Rule> granted = preset->secret_rules();
    if (granted.empty()) {
      named->report(fmt::format(
          "the preset {} sends no secret. Move it to the profile's own `presets`, or give `hosts`.",
          preset->name));
    }
    std::ranges::move(granted, std::back_inserter(rules));
  }
  return rules;
}

}  // namespace stashbase::profiles
