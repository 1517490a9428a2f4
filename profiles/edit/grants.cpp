// The edits that grant something: suggested changes, and presets.

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "policy/text.h"
#include "profiles/edit/draft.h"
#include "profiles/edit/edit.h"
#include "profiles/edit/spell.h"
#include "profiles/presets.h"

namespace stashbase::profiles::edit {
namespace {

std::string_view text_in(const Node& node) {
  return node.scalar.is_string() ? policy::trimmed(node.scalar.get_string()) : "";
}

void require_secret(const Tree& tree, const std::string& name) {
  if (tree.find({"secrets", name}) != nullptr) return;
  throw Refused(fmt::format("the profile has no [secrets.{}]. Declare that secret first.",
                            policy::printable(spell_key({name}))));
}

// The rules and entries of deny_hosts that a change points at.
std::vector<const Node*> targets_of(const Tree& tree, std::string_view label,
                                    const Change& change) {
  std::vector<const Node*> rules = tree.network_rules();
  std::vector<const Node*> found;
  if (const Node* secrets = tree.find({"secrets"})) {
    for (const Node* secret : secrets->children) {
      const Node* list = secret->child("rules");
      if (list != nullptr) std::ranges::copy(list->children, std::back_inserter(rules));
    }
  }
  const auto is_at_origin = [&](const Node* node, const Path& key) {
    return change.origin.file == label && tree.lines().number(node->begin) == change.origin.line &&
           to_string(key) == change.origin.key;
  };
  std::ranges::copy_if(rules, std::back_inserter(found),
                       [&](const Node* rule) { return is_at_origin(rule, rule->path()); });
  if (const Node* hosts = tree.find({"deny_hosts"})) {
    std::ranges::copy_if(hosts->children, std::back_inserter(found), [&](const Node* host) {
      return is_at_origin(host, hosts->path()) &&
             change.hosts == std::vector{policy::HostPattern::parse(text_in(*host))};
    });
  }
  if (!found.empty()) return found;
  throw Refused(fmt::format("{} is in the way, and is not in this profile's text. Change it there.",
                            policy::printable(change.origin.to_string())));
}

// A list in brackets cannot take a rule after those of other groups, so another group does.
Path list_for_last_rule(const Tree& tree, Path list) {
  const std::string name = std::get<std::string>(list[1]);
  for (int i = 2; tree.find(parent_of(list)) != nullptr && tree.nearest(list).is_enclosed(); ++i) {
    list[1] = fmt::format("{}-{}", name, i);
  }
  return list;
}

void add_rules(Draft& draft, std::string_view toml, const std::optional<Path>& above) {
  const Tree snippet(toml);
  for (const Node* rule : snippet.root().sections()) {
    Draft::Place place{rule->parent->path(), above, true};
    if (above) {
      place.list = parent_of(*above);  // an exception belongs with its rule
    } else if (is_network_list(place.list)) {
      place.list = list_for_last_rule(draft.tree(), place.list);
    } else {
      require_secret(draft.tree(), std::get<std::string>(place.list[1]));
    }
    draft.insert(place, rule->data(), text_of_comment(snippet.lines().comment_above(rule->begin)));
  }
}

void remove_denial(Draft& draft, const Path& path) {
  const bool last_of_secret =
      path[0] == Step("secrets") && draft.tree().nearest(parent_of(path)).children.size() == 1;
  // Beside rules, `hosts` is ignored. It must not come into force when they go.
  if (last_of_secret) draft.remove({path[0], path[1], "hosts"});
  draft.remove(path);
}

}  // namespace

std::string apply_changes(std::string_view text, std::string_view label,
                          const std::vector<Change>& changes) {
  const Tree original(text);
  Draft draft(text);
  std::multimap<Path, const Change*, std::greater<>> placed;  // from the last, so no index shifts
  for (const Change& change : changes) {
    if (change.kind == Change::Kind::kUseHttps) {
      throw Refused("no rule can allow this. " + change.instruction());
    }
    if (change.kind == Change::Kind::kAppend) {
      add_rules(draft, change.toml, std::nullopt);
      continue;
    }
    for (const Node* node : targets_of(original, label, change))
      placed.emplace(node->path(), &change);
  }
  for (const auto& [path, change] : placed) {
    if (change->kind == Change::Kind::kRemove) {
      remove_denial(draft, path);
    } else {
      add_rules(draft, change->toml, path);
    }
  }
  return draft.text();
}

std::string apply_preset(std::string_view text, std::string_view preset, std::string_view secret) {
  const std::optional<Preset> found = find_preset(policy::trimmed(preset));
  if (!found) {
    throw Refused(fmt::format("\"{}\": {}", policy::printable(preset.substr(0, 64)),
                              no_such_preset(policy::lowered(policy::trimmed(preset)))));
  }
  Draft draft(text);
  Path list{"presets"};
  if (!secret.empty()) {
    require_secret(draft.tree(), std::string(secret));
    if (found->secret_rules().empty()) {
      throw Refused(
          fmt::format("the preset {} sends no secret. Apply it without one.", found->name));
    }
    list = {"secrets", std::string(secret), "presets"};
  }
  const Node* present = draft.tree().find(list);
  if (present == nullptr || std::ranges::none_of(present->children, [&](const Node* name) {
        return policy::equal_ignoring_case(text_in(*name), found->name);
      })) {
    draft.insert({list}, boost::json::string(found->name));
  }
  return draft.text();
}

}  // namespace stashbase::profiles::edit
