#include "profiles/document.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <tuple>

#include "profiles/redact.h"
#include "profiles/spelling.h"

namespace stashbase::profiles {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
// More than a host name has labels.
constexpr int kMaxKeyParts = 128;
constexpr std::size_t kMaxMessageBytes = 600;
constexpr std::size_t kMaxQuotedKeyBytes = 200;

Position position_of(const toml::source_region& region) {
  return {std::max(region.begin.line, 1U), std::max(region.begin.column, 1U)};
}

// Where the next dot is, if what follows the one at `dot` could be a part of a dotted key.
std::size_t next_dot(std::string_view text, std::size_t dot) {
  std::size_t i = text.find_first_not_of(" \t", dot + 1);
  if (i == kNone) return kNone;
  if (const char quote = text[i]; quote == '"' || quote == '\'') {
    for (++i; i < text.size() && text[i] != quote; ++i) {
      if (text[i] == '\\' && quote == '"') ++i;
    }
    ++i;
  } else {
    const std::size_t end = text.find_first_of(" \t\n.=,]\"'", i);
    if (end == i) return kNone;
    i = end;
  }
  i = text.find_first_not_of(" \t", i);
  return i != kNone && text[i] == '.' ? i : kNone;
}

// toml++ limits the nesting of values but not of dotted keys, and walks both by recursion.
std::size_t find_endless_key(std::string_view text) {
  for (std::size_t start = text.find('.'); start != kNone; start = text.find('.', start + 1)) {
    int parts = 1;
    for (std::size_t dot = start; dot != kNone; dot = next_dot(text, dot)) {
      if (++parts > kMaxKeyParts) return start;
    }
  }
  return kNone;
}

// The parser's own words, less the input that they quote.
std::string syntax_message(std::string_view description) {
  const auto says = [&](std::string_view words) { return description.find(words) != kNone; };
  if (says("utf-8")) return "not valid UTF-8, here or soon after. Save the file as UTF-8.";
  if (says(R"(after '\r')")) return "a line ends in CR alone. Save the file with LF or CRLF.";
  if (says("space or tab")) return "an unusual space, such as a no-break space. Retype it.";
  if (says("'`'")) return "a Markdown fence or backquote. Remove it; text goes in \"quotes\".";
  const bool in_string = says("parsing string");
  if (const std::size_t colon = description.find(": "); colon != kNone) {
    description.remove_prefix(colon + 2);
  }
  if (says("cannot redefine") || says("cannot insert")) {
    return fmt::format("not valid TOML: {}. Write each key and each [table] once.", description);
  }
  if (in_string && says("escape sequence")) {
    return "not valid TOML: an unknown escape. Double the backslash, or use 'single quotes'.";
  }
  if (in_string && (says("control characters") || says("end-of-file"))) {
    return "not valid TOML: a string is not closed, or holds a control character. Add the closing "
           "quote.";
  }
  description = description.substr(0, description.find(", saw"));
  const bool structure =
      description.starts_with("expected ") && (says("closing") || says("'='") || says("']'"));
  if (says("value type") || (!structure && says("'"))) {
    return "not valid TOML: this is not a value. Put text in straight quotes, as in \"text\".";
  }
  return fmt::format(
      "not valid TOML: {}. A line is a [table], key = \"text\" or key = [\"a\", \"b\"].",
      description);
}

}  // namespace

std::string to_json(std::string_view toml) {
  const toml::table table = toml::parse(toml);
  std::ostringstream json;
  json << toml::json_formatter(table);
  return json.str();
}

Position Value::position() const { return position_of(node_->source()); }

policy::Origin Value::origin() const { return {key_, document_->file_, position().line}; }

void Value::report(std::string_view message) const {
  document_->report(position(), fmt::format("{:.{}}: {}", key_, kMaxQuotedKeyBytes, message),
                    name_);
}

void Value::report_name(std::string_view message) const {
  document_->report(name_position_, fmt::format("{:.{}}: {}", key_, kMaxQuotedKeyBytes, message));
}

std::optional<std::string_view> Value::text() const {
  if (!node_->is_string()) {
    report("expected a string. Write one value, in quotes.");
    return std::nullopt;
  }
  const std::string_view result = policy::trimmed(node_->as_string()->get());
  if (!result.empty()) return result;
  report("an empty string. Fill it in or remove it.");
  return std::nullopt;
}

std::optional<std::string> Value::scalar() const {
  if (node_->is_string()) return node_->as_string()->get();
  if (node_->is_integer()) return fmt::to_string(node_->as_integer()->get());
  if (node_->is_floating_point()) return fmt::to_string(node_->as_floating_point()->get());
  if (node_->is_boolean()) return fmt::to_string(node_->as_boolean()->get());
  report("expected a string, a number, true or false.");
  return std::nullopt;
}

std::optional<bool> Value::boolean() const {
  if (node_->is_boolean()) return node_->as_boolean()->get();
  report("expected true or false, without quotes.");
  return std::nullopt;
}

std::optional<std::variant<bool, std::int64_t, double, std::string>> Value::literal() const {
  if (node_->is_string()) return node_->as_string()->get();
  if (node_->is_integer()) return node_->as_integer()->get();
  if (node_->is_floating_point()) return node_->as_floating_point()->get();
  if (node_->is_boolean()) return node_->as_boolean()->get();
  return std::nullopt;
}

std::optional<Table> Value::table() const {
  if (is_table()) return Table(*this);
  report(key_.ends_with(']')
             ? "expected a table, such as { key = \"value\" }."
             : fmt::format("expected a table. Write [{}] and its keys below it.", key_));
  return std::nullopt;
}

std::vector<Value> Value::list() const {
  std::vector<Value> elements;
  if (!node_->is_array()) {
    report(fmt::format("expected a list. Write {} = [\"...\"].", name_));
    return elements;
  }
  elements.reserve(node_->as_array()->size());
  for (const toml::node& element : *node_->as_array()) {
    elements.push_back({*document_, element, key_, name_, name_position_});
  }
  return elements;
}

std::vector<Value> Value::tables() const {
  if (!node_->is_array()) {
    report(fmt::format("expected a list of tables. Start each with [[{}]], in double brackets.",
                       key_));
    return {};
  }
  std::vector<Value> elements = list();
  for (std::size_t i = 0; i < elements.size(); ++i) elements[i].key_ += fmt::format("[{}]", i);
  return elements;
}

std::vector<Value> Value::one_or_more() const {
  return node_->is_array() ? list() : std::vector<Value>{*this};
}

bool Value::is_table() const { return node_->is_table(); }

bool Value::is_list() const { return node_->is_array(); }

bool Value::is_empty_list() const { return node_->is_array() && node_->as_array()->empty(); }

std::string Value::to_toml(std::initializer_list<std::string_view> names) const {
  toml::table part;
  for (const std::string_view name : names) {
    const toml::node* entry = is_table() ? node_->as_table()->get(name) : nullptr;
    if (entry != nullptr) part.insert(name, *entry);
  }
  std::ostringstream text;
  text << part;
  return text.str();
}

bool Value::is_empty() const {
  return is_empty_list() || (is_table() && node_->as_table()->empty());
}

std::optional<Value> Table::find(std::string_view name) const {
  const toml::table& table = *value_.node_->as_table();
  const auto entry = table.find(name);
  if (entry == table.end()) return std::nullopt;
  std::string key = value_.key_.empty() ? std::string() : value_.key_ + '.';
  return Value(*value_.document_, entry->second, key.append(name), entry->first.str(),
               position_of(entry->first.source()));
}

std::optional<Value> Table::take(std::string_view name) {
  known_.push_back(name);
  if (value_.key_.empty()) value_.document_->top_level_keys_.push_back(name);
  return find(name);
}

std::optional<Table> Table::section(std::string_view name) {
  const auto value = take(name);
  return value ? value->table() : std::nullopt;
}

std::optional<Value> Table::require(std::string_view name, std::string_view example) {
  std::optional<Value> value = take(name);
  if (!value) value_.report(fmt::format("{0} is missing. Add {0} = {1}.", name, example));
  return value;
}

void Table::refuse(std::initializer_list<std::string_view> names, std::string_view message) {
  for (const std::string_view name : names) {
    if (const std::optional<Value> value = find(name)) {
      refused_.push_back(name);
      value->report_name(message);
    }
  }
}

void Table::refuse_unless_empty(std::initializer_list<std::string_view> names,
                                std::string_view message) {
  for (const std::string_view name : names) {
    if (const auto value = take(name); value && !value->is_empty()) value->report_name(message);
  }
}

void Table::refuse_the_rest() const {
  for (const Value& value : rest()) {
    std::string hint;
    // Few are shown, so a file of thousands is not worth comparing with every known key.
    if (value_.document_->problems_.size() < 50 * InvalidProfile::kMostShown) {
      hint = did_you_mean(value.name(), known_);
    }
    if (std::ranges::count(value_.document_->top_level_keys_, value.name()) > 0) {
      hint = "It belongs at the top of the file: move it above the first [table].";
    }
    value.report_name("unknown key. " +
                      (hint.empty() ? "Remove it; docs/profiles.md lists the keys." : hint));
  }
}

std::vector<Value> Table::rest() const {
  std::vector<Value> entries;
  for (const auto& [key, node] : *value_.node_->as_table()) {
    const std::string_view name = key.str();
    if (std::ranges::count(known_, name) + std::ranges::count(refused_, name) > 0) continue;
    if (std::optional<Value> value = find(name)) entries.push_back(std::move(*value));
  }
  std::ranges::sort(entries, {}, &Value::name_position_);
  return entries;
}

Document::Document(std::string file, std::string_view text) : file_(std::move(file)), text_(text) {
  if (text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
  if (text_.find('\0') != kNone) {
    throw std::runtime_error(policy::printable(file_) +
                             " is UTF-16 or is not text. Save it as UTF-8.");
  }
  if (const std::size_t at = find_endless_key(text_); at != kNone) {
    const auto line = static_cast<std::uint32_t>(std::ranges::count(text_.substr(0, at), '\n') + 1);
    report({line, 1},
           fmt::format("a dotted name of more than {} parts. Shorten it.", kMaxKeyParts));
    finish();
  }
  try {
    root_ = std::make_unique<toml::table>(toml::parse(text_));
  } catch (const toml::parse_error& error) {
    report(position_of(error.source()), syntax_message(error.description()));
    finish();
  }
}

Document::~Document() = default;

Table Document::root() { return Table(Value(*this, *root_, {}, {}, {})); }

void Document::finish() {
  if (problems_.empty()) return;
  std::ranges::sort(problems_, {}, [](const Problem& problem) {
    return std::tie(problem.position, problem.message);
  });
  throw InvalidProfile(file_, text_, std::move(problems_));
}

void Document::report(Position position, std::string_view message, std::string_view key) {
  const std::string safe = without_credentials(message).substr(0, kMaxMessageBytes);
  problems_.push_back({position, policy::printable(safe), std::string(key)});
}

}  // namespace stashbase::profiles
