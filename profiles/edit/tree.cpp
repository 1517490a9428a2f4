#include "profiles/edit/tree.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "profiles/document.h"

namespace stashbase::profiles::edit {
namespace {

using Form = Node::Form;

std::string_view byte_order_marks(std::string_view text) {
  std::size_t size = 0;
  while (text.substr(size).starts_with("\xEF\xBB\xBF")) size += 3;
  return text.substr(0, size);
}

std::string_view usual_line_break(std::string_view text) {
  return std::ranges::count(text, '\r') * 2 > std::ranges::count(text, '\n') ? "\r\n" : "\n";
}

void collect_pairs(const Node& table, std::vector<const Node*>& pairs) {
  for (const Node* child : table.children) {
    if (child->is_whole()) pairs.push_back(child);
    if (child->form == Form::kDotted) collect_pairs(*child, pairs);
  }
}

void collect_sections(const Node& node, std::vector<const Node*>& sections) {
  if (node.is_whole()) return;
  if (node.form == Form::kSection && node.parent != nullptr) sections.push_back(&node);
  for (const Node* child : node.children) collect_sections(*child, sections);
}

}  // namespace

Path operator/(Path path, Step step) {
  path.push_back(std::move(step));
  return path;
}

Path parent_of(Path path) {
  path.pop_back();
  return path;
}

std::string to_string(const Path& path) {
  std::string text;
  for (const Step& step : path) {
    const auto* name = std::get_if<std::string>(&step);
    text += name == nullptr ? fmt::format("[{}]", std::get<std::size_t>(step))
                            : (text.empty() ? "" : ".") + *name;
  }
  return text;
}

bool is_network_list(const Path& path) {
  return path.size() == 3 && path[0] == Step("network") &&
         std::holds_alternative<std::string>(path[1]) && path[2] == Step("rules");
}

const Node* Node::child(const Step& name) const {
  if (const auto* index = std::get_if<std::size_t>(&name)) {
    return is_list() && *index < children.size() ? children[*index] : nullptr;
  }
  const auto found = std::ranges::find(children, name, &Node::step);
  return found == children.end() ? nullptr : *found;
}

Path Node::path() const { return parent == nullptr ? Path() : parent->path() / step; }

boost::json::value Node::data() const {
  if (form == Form::kScalar) return scalar;
  if (is_list()) {
    boost::json::array list;
    for (const Node* node : children) list.push_back(node->data());
    return list;
  }
  boost::json::object table;
  for (const Node* node : children) table.emplace(std::get<std::string>(node->step), node->data());
  return table;
}

const Node& Node::home() const {
  return parent->is_whole() || parent->form == Form::kSection ? *parent : parent->home();
}

bool Node::is_enclosed() const {
  return is_whole() || (parent != nullptr && parent->is_enclosed());
}

std::vector<const Node*> Node::pairs() const {
  std::vector<const Node*> found;
  if (is_table()) collect_pairs(*this, found);
  std::ranges::sort(found, {}, &Node::begin);
  return found;
}

std::vector<const Node*> Node::sections() const {
  std::vector<const Node*> found;
  collect_sections(*this, found);
  std::ranges::sort(found, {}, &Node::begin);
  return found;
}

// toml++ says where each value, header and last part of a key stands. The rest follows from that.
class Tree::Builder {
 public:
  explicit Builder(Tree& tree) : nodes_(tree.nodes_), lines_(tree.lines_) {}

  Node& build(const toml::node& source, const Node* parent, Step step, Span key) {
    Node& node = nodes_.emplace_back(Node{.parent = parent, .step = std::move(step), .key = key});
    if (parent != nullptr) node.value = span_of(source.source());
    node.begin = key.end == 0 ? node.value.begin : key.begin;
    if (const toml::table* table = source.as_table()) {
      build_table(*table, node);
    } else if (const toml::array* list = source.as_array()) {
      for (const toml::node& element : *list) {
        node.children.push_back(&build(element, &node, node.children.size(), {}));
      }
      const bool headed = !list->empty() && node.children[0]->form == Form::kSection;
      node.form = headed ? Form::kSections : Form::kList;
    } else {
      build_scalar(source, node);
    }
    return node;
  }

 private:
  Span span_of(const toml::source_region& region) const {
    return {lines_.offset_of({region.begin.line, region.begin.column}),
            lines_.offset_of({region.end.line, region.end.column})};
  }

  void build_scalar(const toml::node& source, Node& node) {
    if (source.is_string()) {
      node.scalar = source.as_string()->get();
      lines_.mark_string(node.value);
    } else if (source.is_integer()) {
      node.scalar = source.as_integer()->get();
    } else if (source.is_boolean()) {
      node.scalar = source.as_boolean()->get();
    } else if (source.is_floating_point() && std::isfinite(source.as_floating_point()->get())) {
      node.scalar = source.as_floating_point()->get();
    } else {
      node.scalar = lines_.text(node.value);
    }
  }

  void build_table(const toml::table& table, Node& node) {
    const std::size_t first_pair = homeless_.size();
    for (const auto& [key, value] : table) {
      Node& child = build(value, &node, std::string(key.str()), span_of(key.source()));
      node.children.push_back(&child);
      if (child.is_whole()) homeless_.push_back(&child);
    }
    std::ranges::sort(node.children, {}, [](const Node* child) { return child->key.end; });
    if (table.is_inline()) {
      node.form = Form::kInline;
    } else if (node.parent == nullptr) {
      node.form = Form::kSection;
    } else if (lines_.at(node.value.begin) == '[' && headers_.insert(node.value.begin).second) {
      // Every table that a header names has its position. The deepest, built first, owns it.
      node.form = Form::kSection;
      node.begin = node.value.begin;
      node.value.end = end_of_header(node.begin);
    } else {
      node.form = homeless_.size() > first_pair ? Form::kDotted : Form::kImplied;
      return;
    }
    settle_pairs(node, first_pair);
  }

  // A pair starts its line, or follows a brace or a comma.
  void settle_pairs(const Node& home, std::size_t first) {
    std::sort(homeless_.begin() + static_cast<std::ptrdiff_t>(first), homeless_.end(),
              [](const Node* a, const Node* b) { return a->begin < b->begin; });
    std::size_t previous = home.value.begin;
    for (std::size_t i = first; i < homeless_.size(); ++i) {
      Node& pair = *homeless_[i];
      pair.begin = pair.key.begin =
          lines_.skip(home.form == Form::kInline ? previous : lines_.start(pair.begin), " \t{,");
      previous = pair.value.end;
    }
    homeless_.resize(first);
  }

  std::size_t end_of_header(std::size_t at) const {
    for (char quote = 0; quote != 0 || lines_.at(at) != ']'; ++at) {
      const char c = lines_.at(at);
      if (quote == '"' && c == '\\') {
        ++at;
      } else if (c == quote) {
        quote = 0;
      } else if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
      }
    }
    return lines_.skip(at, "]");
  }

  std::deque<Node>& nodes_;
  Lines& lines_;
  std::unordered_set<std::size_t> headers_;
  std::vector<Node*> homeless_;  // pairs whose section or inline table is still being built
};

Tree::Tree(std::string_view text)
    : mark_(byte_order_marks(text)),
      line_break_(usual_line_break(text)),
      unfinished_(text.size() > mark_.size() && !text.ends_with('\n')),
      text_(std::string(text.substr(mark_.size())).append(unfinished_ ? line_break_ : "")),
      lines_(text_) {
  const Document document("the profile", text_);
  Builder(*this).build(document.parsed(), nullptr, {}, {});
}

const Node* Tree::find(const Path& path) const {
  const Node& node = nearest(path);
  return node.path().size() == path.size() ? &node : nullptr;
}

const Node& Tree::nearest(const Path& path) const {
  const Node* node = &root();
  for (const Step& step : path) {
    const Node* child = node->child(step);
    if (child == nullptr) break;
    node = child;
  }
  return *node;
}

std::vector<const Node*> Tree::network_rules() const {
  std::vector<const Node*> rules;
  const Node* network = root().child("network");
  if (network == nullptr || !network->is_table()) return rules;
  for (const Node* group : network->children) {
    const Node* list = group->child("rules");
    if (list != nullptr && list->is_list()) {
      rules.insert(rules.end(), list->children.begin(), list->children.end());
    }
  }
  std::ranges::sort(rules, {}, &Node::begin);
  return rules;
}

std::string Tree::restored(std::string_view text) const {
  if (unfinished_) text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  return mark_ + std::string(text);
}

}  // namespace stashbase::profiles::edit
