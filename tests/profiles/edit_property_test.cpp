// Random edits of random files, beside a model that knows nothing of text.

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <functional>
#include <random>

#include "parsed.h"
#include "profiles/edit/edit.h"
#include "profiles/edit/outline.h"

namespace stashbase::profiles::edit {
namespace {

namespace json = boost::json;

// Every rule and host has a tag, such as "r7x", in each of its lines that can carry one.
struct Rule {
  std::string tag;
  std::string group;
  std::string action = "allow";
  std::vector<std::string> paths;
  int budget = 0;
  std::string comment;

  json::object keys() const {
    json::object keys{{"endpoint", tag + ".test"}, {"action", action}};
    if (!paths.empty()) keys["path"] = json::array(paths.begin(), paths.end());
    if (budget > 0) keys["budget"] = json::object{{"per_run", budget}};
    return keys;
  }
};

struct Model {
  std::vector<Rule> rules;
  std::vector<std::string> hosts;
  std::vector<std::string> folders;

  json::array path_of(std::size_t rule) const {
    const auto first = rules.begin();
    return {"network", rules[rule].group, "rules",
            std::count_if(first, first + static_cast<std::ptrdiff_t>(rule),
                          [&](const Rule& other) { return other.group == rules[rule].group; })};
  }
};

bool has(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}
  std::size_t below(std::size_t bound) { return random_() % bound; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  std::string pick(std::initializer_list<std::string> all) {
    return all.begin()[below(all.size())];
  }
  std::string tag(char kind) { return fmt::format("{}{}x", kind, ++tags_); }
  std::string group() { return tag('g') + pick({"", "", ".é ]#"}); }

  Rule rule(std::string group) {
    Rule rule{tag('r'), std::move(group), pick({"allow", "deny"})};
    for (auto i = below(3); i > 0; --i) rule.paths.push_back(path(rule));
    if (rule.action == "allow" && one_in(3)) rule.budget = static_cast<int>(below(9)) + 1;
    if (one_in(2)) rule.comment = rule.tag + pick({" <b>é</b>", " = [", "\n" + rule.tag});
    return rule;
  }
  std::string path(const Rule& rule) { return fmt::format("/path/{}/{}", rule.tag, ++tags_); }

 private:
  std::mt19937 random_;
  int tags_ = 0;
};

// Writes a profile in every spelling that TOML has.
class Writer {
 public:
  Writer(Dice& dice, Model& model, bool headers_only)
      : dice_(dice), model_(model), headers_only_(headers_only) {}

  std::string text() {
    std::string text = dice_.pick({"", "#:schema s.json\n", "# Título 😀\n\n"});
    if (!dice_.one_in(4)) text += key("egress_hosts") + " = " + names(model_.hosts, "", ".test");
    const std::size_t style = headers_only_ ? 0 : dice_.below(6);
    if (style == 1) text += bracketed("network." + key(dice_.group()) + ".rules");
    if (dice_.one_in(2)) {
      text += dice_.pick({"filesystem.read_only = ", "[filesystem]\nread_only="});
      text += names(model_.folders, "/", "");
    }
    if (style == 2) {
      text += "[network]\n";
      for (int i = 0; i < 2; ++i) text += bracketed(key(dice_.group()) + ".rules");
    }
    const std::vector<std::string> groups{dice_.group(), dice_.group(), dice_.group()};
    for (auto i = dice_.below(6); i > 0; --i) {
      text += dice_.pick({"", "\n", "\n", "\n# apart\n\n"});
      if (!headers_only_ && dice_.one_in(3)) {
        text += "[network." + key(dice_.group()) + "]\n";
        text += bracketed("rules");
      } else {
        text += headed(groups[dice_.below(3)]);
      }
    }
    if (dice_.one_in(3)) text += "[config_env]\nNOTE = '''\n[[network.a.rules]]\n# é'''\n";
    if (dice_.one_in(3)) {
      for (auto at = text.find('\n'); at != text.npos; at = text.find('\n', at + 2)) {
        text.insert(at, "\r");
      }
    }
    if (dice_.one_in(3)) text.erase(text.find_last_not_of("\r\n") + 1);
    return dice_.pick({"", "", "\xEF\xBB\xBF"}) + text;
  }

 private:
  std::string quoted(const std::string& text) {
    return dice_.pick({'"' + text + '"', '\'' + text + '\''});
  }

  std::string key(const std::string& name) {
    if (name.starts_with('g')) group_ = name;
    return has(name, ".") || dice_.one_in(4) ? quoted(name) : name;
  }

  static std::string comment_of(const Rule& rule) {
    std::string lines;
    for (std::string_view rest = rule.comment; !rest.empty();) {
      lines += fmt::format("# {}\n", policy::take_until(rest, '\n'));
    }
    return lines;
  }

  std::string list(const std::vector<std::string>& items, const std::string& remark) {
    const std::size_t style = dice_.below(4);
    if (style == 0) return fmt::format("[{}]", fmt::join(items, dice_.pick({",", ", ", " , "})));
    if (style == 1) return fmt::format("[ {}\n]", fmt::join(items, "\n, "));
    std::string text = "[\n";
    for (const std::string& item : items) {
      const bool comma = &item != &items.back() || style == 2;
      text += fmt::format("\t{}{}{}\n", item, comma ? "," : "", dice_.pick({"", remark}));
    }
    return text + ']';
  }

  std::string names(std::vector<std::string>& names, const char* start, const char* end) {
    std::vector<std::string> items;
    for (auto i = dice_.below(4); i > 0; --i) {
      names.push_back(start + dice_.tag('e') + end);
      items.push_back(quoted(names.back()));
    }
    return list(items, " # why, é") + '\n';
  }

  std::string bracketed(const std::string& name) {
    const bool one_line = dice_.one_in(3);
    std::string text = name + " = [";
    for (auto left = dice_.below(3) + 1; left > 0; --left) {
      Rule& rule = model_.rules.emplace_back(dice_.rule(group_));
      if (one_line) rule.comment.clear();
      text += (one_line ? "" : '\n' + comment_of(rule)) + "{ endpoint = '" + rule.tag + ".test'";
      if (rule.budget > 0) text += fmt::format(", budget.per_run = {}", rule.budget);
      if (!rule.paths.empty()) text += fmt::format(",path=['{}']", fmt::join(rule.paths, "', '"));
      text += ", " + key("action") + " = " + quoted(rule.action) + " }";
      text += left > 1 ? ", " : dice_.pick({"", ","});
    }
    return text + (one_line ? "]\n" : "\n]\n");
  }

  std::string headed(const std::string& group) {
    const Rule& rule = model_.rules.emplace_back(dice_.rule(group));
    const std::string name = "network" + dice_.pick({".", " . "}) + key(group) + ".rules";
    const std::string remark = dice_.pick({"", " # " + rule.tag});
    const std::string indent = dice_.pick({"", "  "});
    std::string text = comment_of(rule) + indent + "[[" + name + "]]" + remark + '\n';
    text += indent + key("endpoint") + " = " + quoted(rule.tag + ".test") + '\n';
    std::vector<std::string> paths;
    paths.reserve(rule.paths.size());
    for (const std::string& path : rule.paths) paths.push_back(quoted(path));
    if (!paths.empty()) text += indent + "path = " + list(paths, remark) + '\n';
    text += indent + key("action") + "=" + quoted(rule.action) + remark + '\n';
    if (rule.budget == 0) return text;
    const std::string count = std::to_string(rule.budget);
    return text +
           dice_.pick({"budget = { per_run = " + count + " }\n", "budget.per_run = " + count + '\n',
                       "\n[" + name + ".budget]\nper_run = " + count + '\n'});
  }

  Dice& dice_;
  Model& model_;
  bool headers_only_;
  std::string group_;  // the last that was spelled
};

struct Step {
  json::object edit;
  std::function<bool(std::string_view line)> may_touch;
};

json::array operator/(json::array path, const json::value& step) {
  path.push_back(step);
  return path;
}

template <typename Item>
void put(std::vector<Item>& items, std::size_t index, Item item) {
  items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

template <typename Item>
Item take(std::vector<Item>& items, std::size_t index) {
  Item item = items[index];
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
  return item;
}

// A rule's tag, or nothing for a line such as `action = "deny"`.
std::string_view tag_in(std::string_view line) {
  for (auto at = line.find('r'); at != line.npos; at = line.find('r', at + 1)) {
    if (at + 1 < line.size() && policy::is_digit(line[at + 1])) return line.substr(at, 3);
  }
  return {};
}

// One on which a list starts or ends, or which several elements share.
bool is_shared(std::string_view line) {
  return has(line, "rules = [") || has(line, "}]") || has(line, "},]") || has(line, "}, ]") ||
         has(line, "}, {");
}

Step edit_list(Dice& dice, std::vector<std::string>& list, const json::array& path,
               const std::string& fresh) {
  const std::size_t at = dice.below(list.size() + 1);
  const std::size_t kind = at == list.size() ? 0 : dice.below(4);
  const std::string& element = kind == 0 ? fresh : list[at];
  const std::string subject = element.substr(0, element.find('x') + 1);
  Step step{{{"path", path / at}}, [=](std::string_view line) {
              return has(line, subject) || has(line, path.back().as_string().c_str()) ||
                     line.starts_with(',') || (has(line, "]") && !has(line, "[")) ||
                     has(line, "\", \"") || has(line, "', \"") || has(line, "\", '") ||
                     has(line, "', '");
            }};
  if (kind == 0) {
    step.edit = {{"op", "insert"}, {"path", path}, {"value", fresh}};
    if (at < list.size()) step.edit["before"] = path / at;
    put(list, at, fresh);
  } else if (kind == 1) {
    step.edit["op"] = "remove";
    take(list, at);
  } else if (kind == 2) {
    step.edit["op"] = "set";
    step.edit["value"] = list[at] = fresh;
  } else {
    const std::size_t to = dice.below(list.size() + 1);
    step.edit["op"] = "move";
    if (to < list.size()) step.edit["before"] = path / to;
    put(list, to > at ? to - 1 : to, take(list, at));
  }
  return step;
}

Step edit_keys(Dice& dice, Rule& rule, const json::array& path) {
  std::string key = dice.pick({"action", "path", "budget"});
  if (key == "action" && rule.budget > 0) key = "budget";
  if (key == "budget" && rule.action == "deny") key = "action";
  if (key == "action") rule.action = rule.action == "deny" ? "allow" : "deny";
  if (key == "budget") rule.budget = static_cast<int>(dice.below(3));
  if (key == "path") {
    if (dice.one_in(2)) std::ranges::reverse(rule.paths);
    if (!rule.paths.empty() && dice.one_in(2)) take(rule.paths, dice.below(rule.paths.size()));
    if (dice.one_in(2)) put(rule.paths, dice.below(rule.paths.size() + 1), dice.path(rule));
  }
  Step step{{{"op", "set"}, {"path", path}, {"value", rule.keys()}},
            [=, tag = rule.tag](std::string_view line) {
              if (!has(line, tag) && !tag_in(line).empty()) return false;
              return has(line, key) || has(line, "{") ||
                     (key == "budget" && has(line, "per_run")) ||
                     (key == "path" && (has(line, ",") || line.starts_with(']') || has(line, "#")));
            }};
  if (dice.one_in(2))
    step.edit = {{"op", "set"}, {"path", path / key.c_str()}, {"value", rule.keys()[key]}};
  return step;
}

Step edit_group(Dice& dice, Model& model, const std::string& group) {
  std::vector<std::string> tags;
  const auto is_other = [&](const Rule& rule) { return rule.group != group; };
  for (const Rule& rule : model.rules) {
    if (!is_other(rule)) tags.push_back(rule.tag);
  }
  Step step{{{"path", json::array{"network", group}}}, [=](std::string_view line) {
              return tag_in(line).empty() ||
                     std::ranges::any_of(tags, [&](const auto& tag) { return has(line, tag); });
            }};
  if (dice.one_in(2)) {
    const std::string name = dice.group();
    step.edit.insert({{"op", "rename"}, {"name", name}});
    step.may_touch = [=](std::string_view line) { return has(line, group); };
    for (Rule& rule : model.rules) rule.group = is_other(rule) ? rule.group : name;
  } else if (dice.one_in(3)) {
    step.edit["op"] = "remove";
    std::erase_if(model.rules, std::not_fn(is_other));
  } else {
    const std::size_t to = dice.below(model.rules.size() + 1);
    step.edit["op"] = "move";
    if (to < model.rules.size()) step.edit["before"] = model.path_of(to);
    const auto middle = model.rules.begin() + static_cast<std::ptrdiff_t>(to);
    std::stable_partition(model.rules.begin(), middle, is_other);
    std::stable_partition(middle, model.rules.end(), std::not_fn(is_other));
  }
  return step;
}

Step insert_rule(Dice& dice, Model& model) {
  auto& rules = model.rules;
  const bool fresh = rules.empty() || dice.one_in(3);
  const Rule rule = dice.rule(fresh ? dice.group() : rules[dice.below(rules.size())].group);
  Step step{{{"op", "insert"},
             {"path", json::array{"network", rule.group, "rules"}},
             {"value", rule.keys()},
             {"comment", rule.comment}},
            is_shared};
  std::size_t at = dice.below(rules.size() + 1);
  if (at < rules.size()) {
    step.edit["before"] = model.path_of(at);
  } else if (!fresh) {
    while (rules[at - 1].group != rule.group) --at;
  }
  put(rules, at, rule);
  return step;
}

Step random_step(Dice& dice, Model& model) {
  auto& rules = model.rules;
  const std::size_t kind = dice.below(11);
  if (kind == 0) return edit_list(dice, model.hosts, {"egress_hosts"}, dice.tag('e') + ".test");
  if (kind == 1) {
    return edit_list(dice, model.folders, {"filesystem", "read_only"},
                     '/' + dice.tag('e') + dice.pick({"", "\"\\'é #"}));
  }
  if (kind < 4 || rules.empty()) return insert_rule(dice, model);
  const std::size_t at = dice.below(rules.size());
  if (kind < 6) return edit_keys(dice, rules[at], model.path_of(at));
  if (kind == 6) return edit_group(dice, model, std::string(rules[at].group));
  Step step{{{"path", model.path_of(at)}}, [tag = rules[at].tag](std::string_view line) {
              return has(line, tag) || is_shared(line) ||
                     (tag_in(line).empty() && !has(line, "apart") && !has(line, "x.test"));
            }};
  if (kind == 7) {
    step.edit["op"] = "remove";
    take(rules, at);
  } else if (kind == 8) {
    rules[at].comment = dice.pick({"", rules[at].tag + " \"]\n[x] " + rules[at].tag});
    step.edit.insert({{"op", "comment"}, {"comment", rules[at].comment}});
  } else {
    const std::size_t to = dice.below(rules.size() + 1);
    step.edit["op"] = "move";
    if (to < rules.size()) step.edit["before"] = model.path_of(to);
    if (dice.one_in(3)) {
      rules[at].group = rules[std::min(to, rules.size() - 1)].group;
      step.edit["to"] = json::array{"network", rules[at].group, "rules"};
    }
    put(rules, to > at ? to - 1 : to, take(rules, at));
  }
  return step;
}

void expect_policy(const Model& model, const std::string& text) {
  const Profile profile = parsed(text);
  const json::object shown = outline(text);
  ASSERT_EQ(profile.rules.network.size(), model.rules.size());
  for (std::size_t i = 0; i < model.rules.size(); ++i) {
    const Rule& wanted = model.rules[i];
    const policy::Rule& rule = profile.rules.network[i];
    ASSERT_EQ(rule.hosts.at(0).name, wanted.tag + ".test");
    EXPECT_TRUE(rule.origin.key.starts_with("network." + wanted.group + ".rules["));
    EXPECT_EQ(rule.action == policy::Action::kAllow, wanted.action == "allow");
    std::vector<std::string> paths;
    paths.reserve(rule.paths.size());
    for (const auto& path : rule.paths) paths.push_back(path.to_string());
    EXPECT_EQ(paths, wanted.paths);
    const json::value& entry = shown.at("rules").at(i);
    EXPECT_EQ(entry.at("value"), wanted.keys());
    EXPECT_EQ(entry.at("comment").as_string(), wanted.comment);
    EXPECT_EQ(entry.at("line"), rule.origin.line);
  }
  std::vector<std::string> hosts;
  hosts.reserve(profile.rules.egress_hosts.size());
  for (const auto& rule : profile.rules.egress_hosts) hosts.push_back(rule.hosts.at(0).name);
  EXPECT_EQ(hosts, model.hosts);
  std::vector<std::string> folders;
  for (const auto& entry : shown.at("lists").at("filesystem.read_only").as_array()) {
    folders.emplace_back(entry.at("value").as_string());
  }
  EXPECT_EQ(folders, model.folders);
}

// An element that is no longer the last gains a comma.
void expect_other_lines_kept(std::string_view before, std::string_view after, const Step& step) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  ASSERT_EQ(before.starts_with(kMark), after.starts_with(kMark));
  if (before.starts_with(kMark)) before.remove_prefix(3), after.remove_prefix(3);
  if (has(before, "\n") && has(after, "\n")) {
    EXPECT_EQ(before.ends_with('\n'), after.ends_with('\n'));
    EXPECT_EQ(std::ranges::count(after, '\r'),
              has(before, "\r") ? std::ranges::count(after, '\n') : 0);
  }
  const auto take_line = [](std::string_view& text) {
    const std::string_view line = policy::take_until(text, '\n');
    return line.substr(0, line.find('\r'));
  };
  const auto is_kept = [](std::string_view was, std::string_view now) {
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(was, now).in1 - was.begin());
    return was == now || (now.substr(at).starts_with(',') && now.substr(at + 1) == was.substr(at));
  };
  while (!before.empty()) {
    const std::string_view line = take_line(before);
    if (line.empty() || step.may_touch(line)) continue;
    do {
      ASSERT_FALSE(after.empty()) << "lost or out of order: " << line;
    } while (!is_kept(line, take_line(after)));
  }
}

TEST(Edit, AnySequenceGivesTheIntendedPolicyAndKeepsTheOtherLines) {
  int made = 0;
  int refused = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    Dice dice(seed);
    Model model;
    const bool headers_only = seed % 3 == 0;
    std::string text = Writer(dice, model, headers_only).text();
    for (int round = 0; round < 12; ++round) {
      Model next = model;
      const Step step = random_step(dice, next);
      SCOPED_TRACE(fmt::format("seed {}: {} on\n{}", seed, json::serialize(step.edit), text));
      std::string after;
      try {
        after = apply_edits(text, json::array(1, step.edit));
      } catch (const Refused& error) {
        // Only a place that a list in brackets cannot express is refused.
        ASSERT_FALSE(headers_only) << error.what();
        ASSERT_TRUE(has(error.what(), "stay together") || has(error.what(), "without a header") ||
                    has(error.what(), "no place for the comments"))
            << error.what();
        ++refused;
        continue;
      }
      SCOPED_TRACE("gave\n" + after);
      EXPECT_NO_THROW(expect_policy(next, after));
      expect_other_lines_kept(text, after, step);
      ASSERT_FALSE(HasFailure());
      text = after;
      model = next;
      ++made;
    }
  }
  EXPECT_GT(made, 8 * refused);
}

}  // namespace
}  // namespace stashbase::profiles::edit
