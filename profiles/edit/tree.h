#pragma once

#include <boost/json/value.hpp>
#include <deque>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "profiles/edit/lines.h"

namespace stashbase::profiles::edit {

using Step = std::variant<std::string, std::size_t>;
using Path = std::vector<Step>;

Path operator/(Path path, Step step);
Path parent_of(Path path);
// As in messages and origins: "network.github.rules[2]".
std::string to_string(const Path& path);
// Whether it is network.GROUP.rules.
bool is_network_list(const Path& path);

// A value, and where and how it is written.
struct Node {
  enum class Form {
    kScalar,
    kList,      // [1, 2]
    kInline,    // { a = 1 }
    kDotted,    // the table a in a.b = 1
    kImplied,   // the table a in [a.b]
    kSection,   // [a], one [[a]], or the root
    kSections,  // every [[a]]
  };
  Form form = Form::kScalar;
  const Node* parent = nullptr;
  Step step;                          // from the parent
  std::vector<const Node*> children;  // in file order
  boost::json::value scalar;          // a date, or a number that JSON lacks, is its text
  Span value;                         // of a section, its header
  Span key;                           // of a pair, with all its dotted parts
  std::size_t begin = 0;              // of the pair, the element or the first mention

  // Whether all of it stands at `value`.
  bool is_whole() const {
    return form == Form::kScalar || form == Form::kList || form == Form::kInline;
  }
  bool is_list() const { return form == Form::kList || form == Form::kSections; }
  bool is_table() const { return !is_list() && form != Form::kScalar; }
  const Node* child(const Step& name) const;
  Path path() const;
  boost::json::value data() const;
  // The section, inline table or list in which it is written.
  const Node& home() const;
  // Whether it is, or stands within, brackets or braces.
  bool is_enclosed() const;
  // The pairs below it that are written in its home, or in itself if it is one. In file order.
  std::vector<const Node*> pairs() const;
  // Those with a header, among it and everything below it. In file order.
  std::vector<const Node*> sections() const;
};

// A parsed text. Its byte order mark is set aside, and it is given a final line break.
class Tree {
 public:
  // Throws InvalidProfile unless `text` is TOML.
  explicit Tree(std::string_view text);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  const Lines& lines() const { return lines_; }
  std::string_view line_break() const { return line_break_; }
  const Node& root() const { return nodes_.front(); }
  const Node* find(const Path& path) const;
  // The last node on the way to `path`.
  const Node& nearest(const Path& path) const;
  // Of all groups, in the order in which they decide.
  std::vector<const Node*> network_rules() const;
  // `text` with this one's byte order mark, and without a final line break if this had none.
  std::string restored(std::string_view text) const;

 private:
  class Builder;

  std::string mark_;
  std::string_view line_break_;
  bool unfinished_;
  std::string text_;
  Lines lines_;
  std::deque<Node> nodes_;
};

}  // namespace stashbase::profiles::edit
