#include "profiles/edit/draft.h"

#include <fmt/core.h>

#include <algorithm>

#include "policy/text.h"
#include "profiles/edit/edit.h"
#include "profiles/edit/spell.h"
#include "profiles/parse.h"
#include "profiles/redact.h"

namespace stashbase::profiles::edit {
namespace {

namespace json = boost::json;
using Form = Node::Form;

// Each step parses the text again. This allows a thousand steps on a thousand rules.
constexpr std::size_t kMaxBytesParsed = 32 * kMaxProfileBytes;

[[noreturn]] void refuse(const Path& path, std::string_view message) {
  const std::string key = without_credentials(to_string(path)).substr(0, 200);
  throw Refused(fmt::format("{}: {}", policy::printable(key), message));
}

constexpr std::string_view kOutOfOrder =
    "it cannot stand there, because rules that are written as one list, rules = [...], stay "
    "together. Put it in the group of the rule next to it, or give each of those rules a "
    "[[network.NAME.rules]] header.";

json::value& at(json::value& data, const Path& path) {
  json::value* value = &data;
  for (const Step& step : path) {
    const auto* name = std::get_if<std::string>(&step);
    if (value->is_null()) value->emplace_object();
    value = name != nullptr ? &value->as_object()[*name] : &value->at(std::get<std::size_t>(step));
  }
  return *value;
}

// JavaScript has one kind of number, so 1.0 comes back from an editor as 1.
bool same(const json::value& a, const json::value& b) {
  return a == b || (a.is_double() && b.is_int64() && a.get_double() == b.to_number<double>());
}

std::size_t index_of(const Node& element) { return std::get<std::size_t>(element.step); }

const Step& group_of(const Node* rule) { return rule->parent->parent->step; }

std::vector<Step> groups_of(const std::vector<const Node*>& rules) {
  std::vector<Step> groups(rules.size());
  std::ranges::transform(rules, groups.begin(), group_of);
  return groups;
}

// Such a table or list exists only through what it holds.
bool goes_with_last_child(const Node& node) {
  const Path path = node.path();
  const bool group = is_network_list(path) || is_network_list(path / "rules");
  return node.children.size() == 1 && (group || node.form == Form::kDotted ||
                                       node.form == Form::kImplied || node.form == Form::kSections);
}

// Where the lines start that hold a rule: its own, or those of the section around its list.
std::size_t top_of(const Lines& lines, const Node& rule) {
  const Node* node = &rule;
  while (node->form != Form::kSection) node = &node->home();
  if (node->parent == nullptr) refuse(rule.path(), kOutOfOrder);
  return lines.top(node->begin);
}

std::string text_of(const Tree& tree, const Node& node, const Path& as) {
  Splices renames = as == node.path() ? Splices() : respell(node, as);
  std::ranges::sort(renames, {}, [](const Splice& splice) { return splice.span.begin; });
  std::string text;
  auto rename = renames.begin();
  std::size_t previous_end = 0;
  for (const Span span : extents(tree.lines(), node)) {
    Splices own;
    while (rename != renames.end() && rename->span.begin < span.end) own.push_back(*rename++);
    if (!text.empty() && span.begin != previous_end) text += '\n';
    text += spliced(tree, std::move(own), span);
    previous_end = span.end;
  }
  return text;
}

}  // namespace

const Node& Draft::require(const Path& path) const {
  const Node* node = tree_->find(path);
  if (node == nullptr) refuse(path, "the profile has no such entry. Load it again.");
  return *node;
}

void Draft::set(const Path& path, const json::value& value) {
  if (value.is_null()) return remove(path);
  const Node* node = tree_->find(path);
  if (node == nullptr) return add(path, value);
  const json::value old = node->data();
  if (same(old, value)) return;
  if (old.is_object() && value.is_object()) {
    // New keys first, lest a table vanish with the last of its old ones.
    for (const auto& entry : value.get_object()) {
      const json::value* was = old.get_object().if_contains(entry.key());
      if (was == nullptr || *was != entry.value())
        set(path / std::string(entry.key()), entry.value());
    }
    for (const auto& entry : old.get_object()) {
      if (!value.get_object().contains(entry.key())) remove(path / std::string(entry.key()));
    }
  } else if (old.is_array() && value.is_array()) {
    set_elements(path, value.get_array());
  } else {
    replace(*node, value);
  }
}

void Draft::replace(const Node& node, const json::value& value) {
  const Path path = node.path();
  if (!node.is_whole()) {
    if (node.parent->is_list()) refuse(path, "this is a table. Give it keys, or remove it.");
    erase(node);
    return add(path, value);
  }
  json::value data = tree_->root().data();
  at(data, path) = value;
  commit(path, {{node.value, spell_value(value)}}, data);
}

void Draft::set_elements(const Path& path, const json::array& wanted) {
  const Node& list = require(path);
  const Lines& lines = tree_->lines();
  if (list.form == Form::kList && lines.number(list.value.begin) == lines.number(list.value.end) &&
      list.children.size() + wanted.size() > 8) {
    return replace(list, wanted);  // one line, with no comment to keep
  }
  json::array have = list.data().as_array();
  std::size_t kept = 0;  // at the end
  while (kept < std::min(have.size(), wanted.size()) &&
         have[have.size() - 1 - kept] == wanted[wanted.size() - 1 - kept]) {
    ++kept;
  }
  const auto holds = [&](const json::array& all, std::size_t from, const json::value& value) {
    return std::find(all.begin() + from, all.end() - kept, value) != all.end() - kept;
  };
  for (std::size_t i = 0; i + kept < std::max(have.size(), wanted.size());) {
    const bool has = i + kept < have.size();
    const bool wants = i + kept < wanted.size();
    if (has && wants && have[i] == wanted[i]) {
      ++i;
      continue;
    }
    const bool comes_later = wants && holds(have, i, wanted[i]);
    const bool is_needed = has && holds(wanted, i, have[i]);
    if (!wants || (comes_later && !is_needed)) {
      remove(path / i);
      have.erase(have.begin() + i);
    } else if (comes_later) {
      auto* const from = std::find(have.begin() + i, have.end(), wanted[i]);
      move(path / static_cast<std::size_t>(from - have.begin()), {path, path / i});
      std::rotate(have.begin() + i, from, from + 1);
    } else if (has && !is_needed && !wanted[i].is_null()) {
      set(path / i, wanted[i]);
      have[i] = wanted[i];
    } else {
      insert({path, i < have.size() ? std::optional(path / i) : std::nullopt}, wanted[i]);
      have.insert(have.begin() + i, wanted[i]);
    }
  }
}

Splices Draft::write_key(const Path& path, const json::value& value) const {
  const Node& table = tree_->nearest(path);
  Path key = path;
  json::value nested = value;
  for (const std::size_t depth = table.path().size(); key.size() > depth; key.pop_back()) {
    const auto* name = std::get_if<std::string>(&key.back());
    if (name == nullptr) refuse(key, "the list has no such element. Load the profile again.");
    nested = json::object{{*name, std::move(nested)}};
  }
  if (!table.is_table()) refuse(key, "this is not a table, so it takes no key. Remove it first.");
  const auto& entry = *nested.get_object().begin();
  key.emplace_back(std::string(entry.key()));
  const Lines& lines = tree_->lines();
  if (!table.is_enclosed() && takes_headers(key, entry.value())) {
    return {add_after(lines, end_of(lines, table), spell_sections(key, entry.value()))};
  }
  const Node& home = table.form == Form::kDotted ? table.home() : table;
  key.erase(key.begin(), key.begin() + std::ssize(home.path()));
  const std::string pair = spell_key(key) + " = " + spell_value(entry.value());
  if (!table.is_enclosed()) return {add_pair(*tree_, table, pair)};
  return add_element(lines, home, home.pairs().size(), {pair});
}

void Draft::add(const Path& path, const json::value& value) {
  Splices splices = write_key(path, value);
  json::value data = tree_->root().data();
  at(data, path) = value;
  commit(path, std::move(splices), data);
}

void Draft::remove(const Path& path) {
  const bool is_key = std::holds_alternative<std::string>(path.back());
  if (!is_key || tree_->find(path) != nullptr) erase(require(path));
}

void Draft::erase(const Node& node) {
  const Node* going = &node;
  while (goes_with_last_child(*going->parent)) going = going->parent;
  json::value data = tree_->root().data();
  json::value& parent = at(data, going->parent->path());
  if (auto* list = parent.if_array()) {
    list->erase(list->begin() + index_of(*going));
  } else {
    parent.as_object().erase(std::get<std::string>(going->step));
  }
  commit(node.path(), cut(tree_->lines(), *going), data);
}

void Draft::insert(const Place& place, const json::value& value, std::string_view comment) {
  put(place, {value, {spell_value(value), spell_comment(comment)}});
}

Splices Draft::write(const Place& place, std::size_t index, const Item& item) const {
  const Lines& lines = tree_->lines();
  const Node& nearest = tree_->nearest(place.list);
  const Node* list = tree_->find(place.list);
  const json::array alone(1, item.value);
  if (list != nullptr && list->form == Form::kList) {
    return add_element(lines, *list, index, item.element);
  }
  if (list == nullptr && (nearest.is_enclosed() || !takes_headers(place.list, alone))) {
    return write_key(place.list, alone);
  }
  if (!item.value.is_object()) refuse(place.list, "this list holds tables. Give the new one keys.");
  std::vector<std::string> comment = item.element.comment;
  if (!item.element.remark.empty()) comment.emplace_back(policy::trimmed(item.element.remark));
  const std::string text = item.sections.empty()
                               ? indented(comment) + spell_sections(place.list / index, item.value)
                               : item.sections;
  if (place.before) return {add_before(top_of(lines, require(*place.before)), text)};
  const Node* after = &nearest;
  if (is_network_list(place.list) && (place.after_all || list == nullptr)) {
    const auto rules = tree_->network_rules();
    after = rules.empty() ? &tree_->root() : rules.back();
  }
  return {add_after(lines, end_of(lines, *after), text)};
}

std::size_t Draft::put(const Place& place, const Item& item) {
  const Node* list = tree_->find(place.list);
  if (list == nullptr) {
    write_key(place.list, json::array());  // refuses a path at which no list can be made
  } else if (!list->is_list()) {
    refuse(place.list, "this is not a list. Set it to one first.");
  }
  const Node* before = place.before ? &require(*place.before) : nullptr;
  const bool network = is_network_list(place.list);
  if (before != nullptr &&
      !(before->parent->is_list() &&
        (before->parent == list || (network && is_network_list(before->parent->path()))))) {
    refuse(before->path(), "this is not in the same list. Name an element that is.");
  }
  std::size_t index = 0;
  while (list != nullptr && index < list->children.size() &&
         (before == nullptr || list->children[index]->begin < before->begin)) {
    ++index;
  }
  std::optional<Order> order;
  if (network && (before != nullptr || place.after_all)) {
    const auto rules = tree_->network_rules();
    order = groups_of(rules);
    order->insert(order->begin() + (std::ranges::find(rules, before) - rules.begin()),
                  place.list[1]);
  }
  json::value data = tree_->root().data();
  json::value& slot = at(data, place.list);
  json::array& elements = list == nullptr ? slot.emplace_array() : slot.as_array();
  elements.insert(elements.begin() + index, item.value);
  const bool has_comment = !item.element.comment.empty() || !item.element.remark.empty();
  if (list == nullptr && has_comment &&
      (tree_->nearest(place.list).is_enclosed() || !takes_headers(place.list, slot))) {
    add(place.list, json::array());  // then the comment has brackets to stand in
  }
  commit(place.list, write(place, index, item), data, order);
  return index;
}

void Draft::move(const Path& path, const Place& place) {
  const Node& node = require(path);
  const Lines& lines = tree_->lines();
  if (!node.parent->is_list()) refuse(path, "only an element, a rule or a group can be moved.");
  const bool same_list = place.list == parent_of(path);
  if (!same_list && !(is_network_list(place.list) && is_network_list(parent_of(path)))) {
    refuse(path, "only a network rule can go to another list. Remove it, and add it there.");
  }
  const auto all = is_network_list(place.list) ? tree_->network_rules() : node.parent->children;
  const auto next = std::ranges::find(all, &node) + 1;
  const auto follower = next == all.end() ? std::nullopt : std::optional((*next)->path());
  if (same_list && (place.before == path || place.before == follower)) return;

  Item item{node.data()};
  const bool to_brackets = tree_->nearest(place.list).is_enclosed();
  bool loses_comment = false;
  if (node.is_whole()) {
    item.element = element_of(lines, node);
    loses_comment = !to_brackets && item.element.text.find('#') != std::string::npos;
  } else {
    item.element = {spell_value(item.value), lines.comment_above(node.begin)};
    item.sections = text_of(*tree_, node, place.list / node.step);
    loses_comment = to_brackets && item.sections.find('#', node.begin - lines.top(node.begin)) !=
                                       std::string::npos;
  }
  if (loses_comment) {
    refuse(path,
           "that group is written in another way, which has no place for the comments inside this "
           "rule. Put them above the rule first.");
  }
  const std::size_t from = index_of(node);
  const std::size_t to = put(place, item);
  const Path original = parent_of(path) / (same_list && to <= from ? from + 1 : from);
  if (!item.element.comment.empty() && require(original).is_whole()) comment(original, {});
  remove(original);
}

void Draft::move_group(const Path& path, const std::optional<Path>& before) {
  const Node& group = require(path);
  const Lines& lines = tree_->lines();
  const auto all = tree_->network_rules();
  const auto is_own = [&](const Node* rule) { return group_of(rule) == group.step; };
  const Node* target = before ? &require(*before) : nullptr;
  auto next = std::ranges::find_if(
      all, [&](const Node* rule) { return rule == target || rule->parent->parent == target; });
  if (before && next == all.end()) refuse(*before, "expected a rule, or a group that has one.");
  next = std::find_if_not(next, all.end(), is_own);
  std::vector<const Node*> rules;
  std::remove_copy_if(all.begin(), next, std::back_inserter(rules), is_own);
  std::ranges::copy_if(all, std::back_inserter(rules), is_own);
  std::remove_copy_if(next, all.end(), std::back_inserter(rules), is_own);
  if (rules == all) return;
  if (group.is_whole() || group.form == Form::kDotted) {
    refuse(path, "a group without a header cannot move. Give it one, as in [network.NAME].");
  }
  Splices splices = cut(lines, group);
  const std::string text = text_of(*tree_, group, path);
  const auto last_other = std::find_if_not(all.rbegin(), all.rend(), is_own);
  splices.push_back(next != all.end() ? add_before(top_of(lines, **next), text)
                                      : add_after(lines, end_of(lines, **last_other), text));
  commit(path, std::move(splices), tree_->root().data(), groups_of(rules));
}

void Draft::rename(const Path& path, const std::string& name) {
  const Node& node = require(path);
  if (node.parent->is_list()) refuse(path, "an element of a list has no name to change.");
  if (node.step == Step(name)) return;
  const Path renamed = parent_of(path) / name;
  if (tree_->find(renamed) != nullptr) refuse(renamed, "this name is taken. Choose another.");
  json::value data = tree_->root().data();
  at(data, renamed) = node.data();
  at(data, parent_of(path)).as_object().erase(std::get<std::string>(node.step));
  commit(path, respell(node, renamed), data);
}

void Draft::comment(const Path& path, std::string_view comment) {
  const Node& node = require(path);
  const Lines& lines = tree_->lines();
  const bool has_line =
      node.form == Form::kSection || (node.is_whole() && node.home().form != Form::kInline);
  const auto old = has_line ? lines.comment_above(node.begin) : std::vector<std::string>();
  if (text_of_comment(old) == comment && old.empty() == comment.empty()) return;
  if (!has_line) refuse(path, "this has no line of its own for a comment to stand above.");
  commit(path, {replace_comment(lines, node, spell_comment(comment))}, tree_->root().data());
}

void Draft::commit(const Path& path, Splices splices, const json::value& data,
                   const std::optional<Order>& order) {
  std::string text =
      tree_->restored(spliced(*tree_, std::move(splices), {0, tree_->lines().size()}));
  if (text.size() > kMaxProfileBytes) {
    refuse(path, fmt::format("a profile holds at most {} MiB. Join rules with lists or wildcards.",
                             kMaxProfileBytes >> 20U));
  }
  bytes_parsed_ += text.size();
  if (bytes_parsed_ > kMaxBytesParsed) {
    throw Refused("too many changes at once for a profile of this size. Make them in parts.");
  }
  std::unique_ptr<Tree> tree;
  try {
    tree = std::make_unique<Tree>(text);
  } catch (const InvalidProfile& error) {
    refuse(path, "the result would be at fault: " + error.problems().front().message);
  }
  if (tree->root().data() != data) {
    refuse(path,
           "as the file is laid out, this would change more than was asked. Edit it as text.");
  }
  if (order && groups_of(tree->network_rules()) != *order) refuse(path, kOutOfOrder);
  text_ = std::move(text);
  tree_ = std::move(tree);
}

}  // namespace stashbase::profiles::edit
