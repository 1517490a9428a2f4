#include "profiles/edit/outline.h"

#include <algorithm>
#include <array>

#include "profiles/edit/spell.h"
#include "profiles/edit/tree.h"

namespace stashbase::profiles::edit {
namespace {

namespace json = boost::json;

constexpr std::array<std::string_view, 8> kShownOfSecret = {
    "hosts", "presets", "from", "env", "optional", "refresh", "header", "query"};

std::vector<const Node*> entries_of(const Node* table) {
  return table != nullptr && table->is_table() ? table->children : std::vector<const Node*>();
}

const std::string& name_of(const Node& node) { return std::get<std::string>(node.step); }

std::size_t last_offset(const Node& node) {
  if (node.is_whole()) return node.value.end;
  std::size_t last = node.begin;
  for (const Node* child : node.children) last = std::max(last, last_offset(*child));
  return last;
}

json::object place_of(const Lines& lines, const Node& node) {
  json::array path;
  for (const Step& step : node.path()) {
    std::visit([&](const auto& part) { path.emplace_back(part); }, step);
  }
  json::object place;
  place["path"] = std::move(path);
  place["line"] = lines.number(node.begin);
  place["endLine"] = lines.number(last_offset(node));
  const bool has_line = node.is_whole() || node.form == Node::Form::kSection;
  place["comment"] = has_line ? text_of_comment(lines.comment_above(node.begin)) : "";
  return place;
}

json::object entry_of(const Lines& lines, const Node& node) {
  json::object entry = place_of(lines, node);
  entry["value"] = node.data();
  return entry;
}

// What should be a list and is not shows as one entry, so that it can be mended.
json::array elements_of(const Lines& lines, const Node* list) {
  json::array entries;
  if (list == nullptr) return entries;
  for (const Node* element : list->is_list() ? list->children : std::vector{list}) {
    entries.push_back(entry_of(lines, *element));
  }
  return entries;
}

json::object secret_of(const Lines& lines, const Node& node) {
  json::object keys;
  for (const Node* key : entries_of(&node)) {
    if (name_of(*key) == "rules") continue;
    json::object entry = entry_of(lines, *key);
    if (std::ranges::count(kShownOfSecret, name_of(*key)) == 0) entry["value"] = nullptr;
    keys[name_of(*key)] = std::move(entry);
  }
  json::object secret = place_of(lines, node);
  secret["name"] = name_of(node);
  secret["keys"] = std::move(keys);
  secret["rules"] = elements_of(lines, node.child("rules"));
  return secret;
}

}  // namespace

json::object outline(std::string_view text) {
  const Tree tree(text);
  const Lines& lines = tree.lines();
  json::array rules;
  for (const Node* rule : tree.network_rules()) {
    json::object entry = entry_of(lines, *rule);
    entry["group"] = name_of(*rule->parent->parent);
    rules.push_back(std::move(entry));
  }
  json::array groups;
  for (const Node* group : entries_of(tree.find({"network"}))) {
    json::object entry = place_of(lines, *group);
    entry["name"] = name_of(*group);
    groups.push_back(std::move(entry));
  }
  json::object lists;
  for (const Path& path : std::vector<Path>{{"presets"},
                                            {"egress_hosts"},
                                            {"deny_hosts"},
                                            {"raw_tcp"},
                                            {"filesystem", "read_only"},
                                            {"filesystem", "read_write"},
                                            {"filesystem", "deny_read"},
                                            {"filesystem", "deny_write"},
                                            {"process", "env_allow"}}) {
    lists[to_string(path)] = elements_of(lines, tree.find(path));
  }
  json::object process;
  for (const Node* key : entries_of(tree.find({"process"}))) {
    process[name_of(*key)] = entry_of(lines, *key);
  }
  json::array secrets;
  for (const Node* secret : entries_of(tree.find({"secrets"}))) {
    secrets.push_back(secret_of(lines, *secret));
  }
  json::object result;
  result["rules"] = std::move(rules);
  result["groups"] = std::move(groups);
  result["lists"] = std::move(lists);
  result["process"] = std::move(process);
  result["secrets"] = std::move(secrets);
  return result;
}

}  // namespace stashbase::profiles::edit
