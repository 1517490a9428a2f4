#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/edit/layout.h"
#include "profiles/edit/tree.h"

namespace stashbase::profiles::edit {

// A text under edit; edit.h describes the operations. Each step is taken twice, on the text and on
// the data, and counts only if the new text parses to the new data. Each ends the life of all
// nodes. After a Refused, the draft may hold a part of that operation.
class Draft {
 public:
  struct Place {
    Path list;
    std::optional<Path> before;  // else last in the list
    bool after_all = false;      // then also after the network rules of every other group
  };

  explicit Draft(std::string_view text) : text_(text), tree_(std::make_unique<Tree>(text)) {}

  const std::string& text() const { return text_; }
  const Tree& tree() const { return *tree_; }

  void set(const Path& path, const boost::json::value& value);
  void remove(const Path& path);
  void insert(const Place& place, const boost::json::value& value, std::string_view comment = {});
  void move(const Path& path, const Place& place);
  void move_group(const Path& path, const std::optional<Path>& before);
  void rename(const Path& path, const std::string& name);
  void comment(const Path& path, std::string_view comment);

 private:
  // The group of each network rule, in the order in which they decide.
  using Order = std::vector<Step>;
  struct Item {
    boost::json::value value;
    Element element;       // for a list in brackets
    std::string sections;  // if it is written under headers already
  };

  const Node& require(const Path& path) const;
  void add(const Path& path, const boost::json::value& value);
  void replace(const Node& node, const boost::json::value& value);
  void set_elements(const Path& path, const boost::json::array& wanted);
  void erase(const Node& node);
  // Returns its index in the list.
  std::size_t put(const Place& place, const Item& item);
  Splices write(const Place& place, std::size_t index, const Item& item) const;
  Splices write_key(const Path& path, const boost::json::value& value) const;
  void commit(const Path& path, Splices splices, const boost::json::value& data,
              const std::optional<Order>& order = std::nullopt);

  std::string text_;
  std::unique_ptr<Tree> tree_;
  std::size_t bytes_parsed_ = 0;
};

}  // namespace stashbase::profiles::edit
