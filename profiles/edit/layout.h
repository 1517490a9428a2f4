#pragma once

#include <string>
#include <vector>

#include "profiles/edit/tree.h"

// Which bytes belong to a node, and where new ones go: commas, indents, comments and blank lines.
namespace stashbase::profiles::edit {

struct Splice {
  Span span;
  std::string text;  // a "\n" becomes the file's line break
};
using Splices = std::vector<Splice>;

// The text of `span` after the splices, which lie within it. Cuts may overlap.
std::string spliced(const Tree& tree, Splices splices, Span span);

// An element of a list in brackets, or a pair of an inline table.
struct Element {
  std::string text;
  std::vector<std::string> comment;
  std::string remark;  // the comment at the end of its line, with the spaces before it
};

Element element_of(const Lines& lines, const Node& node);
// Before the member at `index`, or last.
Splices add_element(const Lines& lines, const Node& container, std::size_t index, Element element);

// The lines of a section and of those below it, or of pairs, with their comments. In file order.
std::vector<Span> extents(const Lines& lines, const Node& node);
// Takes a node out. A comment above a plain value stays if it also heads the next line.
Splices cut(const Lines& lines, const Node& node);

// A line of "key = value", after the other pairs of a table that is not enclosed.
Splice add_pair(const Tree& tree, const Node& table, const std::string& pair);
// Sections at the start of a line, set off by a blank line from what they precede or follow.
Splice add_before(std::size_t offset, const std::string& sections);
Splice add_after(const Lines& lines, std::size_t offset, const std::string& sections);
// Where sections below `node` go: after those that it has, or else at the end.
std::size_t end_of(const Lines& lines, const Node& node);

// Writes `path` for the node's own in each header and key that names it.
Splices respell(const Node& node, const Path& path);
Splice replace_comment(const Lines& lines, const Node& node,
                       const std::vector<std::string>& comment);
std::string indented(const std::vector<std::string>& lines, std::string_view indent = {});

}  // namespace stashbase::profiles::edit
