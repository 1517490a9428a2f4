#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "policy/policy.h"
#include "profiles/problem.h"

namespace toml {
inline namespace v3 {
class node;
class table;
}  // namespace v3
}  // namespace toml

// TOML, read strictly. A value of the wrong type is reported and reads as absent, so that one pass
// finds every problem. Values and tables last as long as their document.
namespace stashbase::profiles {

inline constexpr std::string_view kNotSupportedYet =
    "not supported yet. Remove it: this release would not honour it.";

// A TOML text of our own, as JSON.
std::string to_json(std::string_view toml);

class Document;
class Table;

class Value {
 public:
  // The key that it stands under; for an element, its list's key.
  std::string_view name() const { return name_; }
  // From the top: "network.github.rules[2].method".
  const std::string& key() const { return key_; }
  Position position() const;
  policy::Origin origin() const;
  // Records "KEY: message". The message gives the cause, then the fix.
  void report(std::string_view message) const;
  // The same, pointing at the key.
  void report_name(std::string_view message) const;

  // Without surrounding spaces. An empty string is reported.
  std::optional<std::string_view> text() const;
  // A string as it is, or a number or boolean as text.
  std::optional<std::string> scalar() const;
  std::optional<bool> boolean() const;
  // A string as it is, a number or a boolean, with its type. Anything else is not reported.
  std::optional<std::variant<bool, std::int64_t, double, std::string>> literal() const;
  std::optional<Table> table() const;
  std::vector<Value> list() const;
  // A list of tables. Each has its index in its key.
  std::vector<Value> tables() const;
  // A list, or one string for a list of one.
  std::vector<Value> one_or_more() const;
  bool is_table() const;
  bool is_list() const;
  bool is_empty_list() const;
  // A table's entries of these names, as a document.
  std::string to_toml(std::initializer_list<std::string_view> names) const;
  // An empty list or table.
  bool is_empty() const;

 private:
  friend class Document;
  friend class Table;
  Value(Document& document, const toml::node& node, std::string key, std::string_view name,
        Position name_position)
      : document_(&document),
        node_(&node),
        key_(std::move(key)),
        name_(name),
        name_position_(name_position) {}

  Document* document_;
  const toml::node* node_;
  std::string key_;
  std::string_view name_;
  Position name_position_;
};

class Table {
 public:
  // Makes `name` a known key of this table.
  std::optional<Value> take(std::string_view name);
  // The same, for a table.
  std::optional<Table> section(std::string_view name);
  // As take(), and reports the key's absence with an example of its value.
  std::optional<Value> require(std::string_view name, std::string_view example);
  // Reports each of `names` that is present.
  void refuse(std::initializer_list<std::string_view> names, std::string_view message);
  // Keys of the format that this release cannot honour. To ignore one could drop a restriction.
  // They load only while they are empty, and so ask for nothing.
  void refuse_unless_empty(std::initializer_list<std::string_view> names,
                           std::string_view message = kNotSupportedYet);
  // Reports each key that is not known by now.
  void refuse_the_rest() const;
  // The entries whose keys are not known by now, in file order.
  std::vector<Value> rest() const;

 private:
  friend class Document;
  friend class Value;
  explicit Table(Value value) : value_(std::move(value)) {}
  std::optional<Value> find(std::string_view name) const;

  Value value_;
  std::vector<std::string_view> known_;
  std::vector<std::string_view> refused_;
};

class Document {
 public:
  // `file` is for messages. `text` outlives the document. Throws InvalidProfile unless it is TOML.
  Document(std::string file, std::string_view text);
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  Table root();
  const toml::table& parsed() const { return *root_; }
  // Throws InvalidProfile if anything was reported.
  void finish();

 private:
  friend class Value;
  friend class Table;
  void report(Position position, std::string_view message, std::string_view key = {});

  std::string file_;
  std::string_view text_;
  std::unique_ptr<toml::table> root_;
  std::vector<std::string_view> top_level_keys_;  // to spot one that slipped below a [table]
  std::vector<Problem> problems_;
};

}  // namespace stashbase::profiles
