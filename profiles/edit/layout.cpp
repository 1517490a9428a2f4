#include "profiles/edit/layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "profiles/edit/spell.h"

namespace stashbase::profiles::edit {
namespace {

using Form = Node::Form;

Splice insertion(std::size_t offset, std::string text) {
  return {{offset, offset}, std::move(text)};
}

std::vector<const Node*> members_of(const Node& container) {
  return container.is_list() ? container.children : container.pairs();
}

// The pairs that define `node` in its home.
std::vector<const Node*> own_pairs(const Node& node) {
  if (node.is_whole()) return {&node};
  return node.form == Form::kDotted ? node.pairs() : std::vector<const Node*>();
}

std::optional<std::size_t> comma_after(const Lines& lines, const Node& member) {
  std::size_t at = lines.skip(member.value.end, " \t\r\n");
  while (lines.at(at) == '#') at = lines.skip(lines.next(at), " \t\r\n");
  return lines.at(at) == ',' ? std::optional(at) : std::nullopt;
}

// With its comma, if that is on the same line.
std::size_t end_of_member(const Lines& lines, const Node& member) {
  const std::size_t at = lines.skip(member.value.end);
  return lines.at(at) == ',' ? at + 1 : member.value.end;
}

bool has_own_lines(const Lines& lines, const Node& member) {
  return lines.starts_line(member.begin) && lines.ends_line(end_of_member(lines, member));
}

Span lines_of(const Lines& lines, const Node& member) {
  return {lines.top(member.begin), lines.next(member.value.end)};
}

Span lines_to_cut(const Lines& lines, const Node& member) {
  Span span = lines_of(lines, member);
  const bool heads_more =
      std::string_view("#[]\r\n").find(lines.at(lines.skip(span.end))) == std::string_view::npos &&
      span.end < lines.size();
  const bool is_title = span.begin == 0;
  if (!member.is_table() && (heads_more || is_title)) span.begin = lines.start(member.begin);
  return span;
}

Span lines_of_section(const Lines& lines, const Node& section) {
  const auto pairs = section.pairs();
  const std::size_t end = lines.next((pairs.empty() ? section : *pairs.back()).value.end);
  // Comments right below are its own, unless they stand right above the next header.
  std::size_t below = end;
  while (lines.is_comment(below)) below = lines.next(below);
  return {lines.top(section.begin), below == lines.size() || lines.is_blank(below) ? below : end};
}

// So that no run of blank lines grows where lines are cut.
Span with_blank_line(const Lines& lines, Span span) {
  const bool blank_above = span.begin > 0 && lines.is_blank(span.begin - 1);
  if ((blank_above || span.begin == 0) && lines.is_blank(span.end)) {
    span.end = lines.next(span.end);
  } else if (blank_above && span.end == lines.size()) {
    span.begin = lines.start(span.begin - 1);
  }
  return span;
}

// `kept` is the last member that stays, if it comes before this one and none stays after.
void cut_member(const Lines& lines, const Node& member, const Node* kept, Splices& cuts) {
  const std::size_t end = end_of_member(lines, member);
  const auto comma = comma_after(lines, member);
  if (comma) cuts.push_back({{*comma, *comma + 1}});
  if (has_own_lines(lines, member)) {
    cuts.push_back({lines_to_cut(lines, member)});
  } else if (kept != nullptr && lines.number(kept->value.end) == lines.number(member.begin)) {
    cuts.push_back({{kept->value.end, member.value.end}});
    if (comma && member.parent->is_list()) cuts.erase(cuts.end() - 2);
  } else if (lines.ends_line(end)) {
    cuts.push_back({{lines.skip_back(member.begin), end}});
  } else {
    cuts.push_back({{member.begin, lines.skip(end)}});
  }
  if (member.is_table() && lines.starts_line(member.begin)) {
    cuts.push_back({{lines.top(member.begin), lines.start(member.begin)}});
  }
}

Splices cut_members(const Lines& lines, const Node& node) {
  const std::vector<const Node*> going = own_pairs(node);
  const Node* last_kept = nullptr;
  for (const Node* member : members_of(node.home())) {
    if (!std::ranges::binary_search(going, member->begin, {}, &Node::begin)) last_kept = member;
  }
  Splices cuts;
  for (const Node* member : going) {
    const bool in_tail = last_kept != nullptr && last_kept->begin < member->begin;
    if (in_tail && node.home().form == Form::kInline) {
      cuts.push_back({{last_kept->value.end, member->value.end}});  // no comma may end it
    } else {
      cut_member(lines, *member, in_tail ? last_kept : nullptr, cuts);
    }
  }
  return cuts;
}

Path below(const Path& path, std::size_t depth) {
  return {path.begin() + static_cast<std::ptrdiff_t>(depth), path.end()};
}

}  // namespace

std::string spliced(const Tree& tree, Splices splices, Span span) {
  std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
  std::string text;
  for (const Splice& splice : splices) {
    if (span.begin < splice.span.begin) text += tree.lines().text({span.begin, splice.span.begin});
    for (const char c : splice.text) {
      const bool bare = c == '\n' && !text.ends_with('\r');
      text += bare ? tree.line_break() : std::string_view(&c, 1);
    }
    span.begin = std::max(span.begin, splice.span.end);
  }
  return text.append(tree.lines().text(span));
}

std::string indented(const std::vector<std::string>& lines, std::string_view indent) {
  std::string text;
  for (const std::string& line : lines) text.append(indent).append(line) += '\n';
  return text;
}

Element element_of(const Lines& lines, const Node& node) {
  Element element{std::string(lines.text(node.value))};
  const bool alone = has_own_lines(lines, node);
  if (alone || node.is_table()) element.comment = lines.comment_above(node.begin);
  const std::size_t end = end_of_member(lines, node);
  if (alone && lines.at(lines.skip(end)) == '#') element.remark = lines.rest_of_line(end);
  return element;
}

Splices add_element(const Lines& lines, const Node& container, std::size_t index, Element element) {
  const std::vector<const Node*> members = members_of(container);
  const auto own_lines = [&](std::string_view indent, bool comma) {
    return fmt::format("{}{}{}{}{}\n", indented(element.comment, indent), indent, element.text,
                       comma ? "," : "", element.remark);
  };
  const std::size_t open = container.value.begin;
  const std::size_t close = container.value.end - 1;
  const std::string outer(lines.indent(open));
  const std::string inner = outer + "  ";
  const bool commented = !element.comment.empty() || !element.remark.empty();
  if (index < members.size()) {
    const std::size_t at = members[index]->begin;
    if (lines.starts_line(at)) return {insertion(lines.top(at), own_lines(lines.indent(at), true))};
    if (!commented) return {insertion(at, element.text + ", ")};
    return {{{lines.skip_back(at), at}, '\n' + own_lines(inner, true) + inner}};
  }
  if (members.empty()) {
    if (container.is_table()) return {{container.value, "{ " + element.text + " }"}};
    if (lines.starts_line(close)) return {insertion(lines.start(close), own_lines(inner, true))};
    return {{{open + 1, close}, commented ? '\n' + own_lines(inner, true) + outer : element.text}};
  }
  const Node& last = *members.back();
  const auto comma = comma_after(lines, last);
  const std::size_t end = comma ? *comma + 1 : last.value.end;
  Splices splices;
  if (!comma) splices.push_back(insertion(end, ","));
  if (lines.ends_line(end) && (commented || lines.starts_line(last.begin))) {
    const bool first_line = lines.number(last.begin) == lines.number(open);
    splices.push_back(
        insertion(lines.next(end),
                  own_lines(first_line ? inner : lines.indent(last.begin), comma.has_value())));
  } else if (commented) {
    splices.push_back({{end, close}, '\n' + own_lines(inner, true) + outer});
  } else {
    splices.push_back(insertion(end, ' ' + element.text + (comma ? "," : "")));
  }
  return splices;
}

std::vector<Span> extents(const Lines& lines, const Node& node) {
  std::vector<Span> spans;
  for (const Node* pair : own_pairs(node)) spans.push_back(lines_of(lines, *pair));
  for (const Node* section : node.sections()) spans.push_back(lines_of_section(lines, *section));
  std::ranges::sort(spans, {}, &Span::begin);
  return spans;
}

Splices cut(const Lines& lines, const Node& node) {
  if (node.parent->is_enclosed()) return cut_members(lines, node);
  Splices cuts;
  const bool plain = node.is_whole() && !is_network_list(node.path());
  for (const Span span : plain ? std::vector{lines_to_cut(lines, node)} : extents(lines, node)) {
    if (!cuts.empty() && lines.skip(cuts.back().span.end, " \t\r\n") >= span.begin) {
      cuts.back().span.end = span.end;
    } else {
      cuts.push_back({span});
    }
  }
  for (Splice& splice : cuts) splice.span = with_blank_line(lines, splice.span);
  return cuts;
}

Splice add_pair(const Tree& tree, const Node& table, const std::string& pair) {
  const Lines& lines = tree.lines();
  const auto pairs = table.pairs();
  if (!pairs.empty() || (table.form == Form::kSection && table.parent != nullptr)) {
    const Node& last = pairs.empty() ? table : *pairs.back();
    return insertion(lines.next(last.value.end), indented({pair}, lines.indent(last.begin)));
  }
  const std::string text =
      (table.parent == nullptr ? "" : spell_header(table.path()) + '\n') + pair + '\n';
  const auto sections = table.sections();
  return sections.empty() ? add_after(lines, lines.size(), text)
                          : add_before(lines.top(sections[0]->begin), text);
}

Splice add_before(std::size_t offset, const std::string& sections) {
  return insertion(offset, sections + '\n');
}

Splice add_after(const Lines& lines, std::size_t offset, const std::string& sections) {
  const bool gap_above = offset == 0 || lines.is_blank(offset - 1);
  const bool gap_below = offset == lines.size() || lines.is_blank(offset);
  return insertion(offset, (gap_above ? "" : "\n") + sections + (gap_below ? "" : "\n"));
}

std::size_t end_of(const Lines& lines, const Node& node) {
  const auto sections = node.sections();
  if (sections.empty() || node.parent == nullptr) return lines.size();
  return lines_of_section(lines, *sections.back()).end;
}

Splices respell(const Node& node, const Path& path) {
  const auto renamed = [&](const Node& named) {
    Path result = named.path();
    std::ranges::copy(path, result.begin());
    return result;
  };
  Splices splices;
  for (const Node* pair : own_pairs(node)) {
    splices.push_back({pair->key, spell_key(below(renamed(*pair), pair->home().path().size()))});
  }
  for (const Node* section : node.sections()) {
    splices.push_back({section->value, spell_header(renamed(*section))});
  }
  return splices;
}

Splice replace_comment(const Lines& lines, const Node& node,
                       const std::vector<std::string>& comment) {
  const std::size_t at = node.begin;
  if (lines.starts_line(at)) {
    return {{lines.top(at), lines.start(at)}, indented(comment, lines.indent(at))};
  }
  const std::string indent = std::string(lines.indent(node.parent->value.begin)) + "  ";
  return {{lines.skip_back(at), at}, '\n' + indented(comment, indent) + indent};
}

}  // namespace stashbase::profiles::edit
