#include "policy/api/conditions.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <compare>
#include <cstdlib>
#include <span>

#include "policy/api/json.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace {

using Kind = JsonValue::Kind;

constexpr std::size_t kMaxShownKeyBytes = 40;
constexpr std::string_view kTwoReadings = "is open to two readings: mind the letter case of keys";

// Follows a dotted path. Nothing if it meets an array or a scalar on the way.
std::optional<JsonValue> descend(JsonValue value, std::string_view path) {
  while (!path.empty() && !value.is_missing_or_null() && !value.is_ambiguous()) {
    if (!value.is_object()) return std::nullopt;
    value = value[take_until(path, '.')];
  }
  return value;
}

// Integers are compared exactly: a double cannot tell two neighbouring 64-bit ids apart.
std::partial_ordering compare(JsonValue value, const Scalar& number) {
  const auto* const whole = std::get_if<std::int64_t>(&number);
  const auto* const real = std::get_if<double>(&number);
  if (value.kind() != Kind::kNumber || (whole == nullptr && real == nullptr)) {
    return std::partial_ordering::unordered;
  }
  const std::string text(value.text());
  if (whole != nullptr) {
    std::int64_t given = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), given);
    if (error == std::errc() && *end == '\0') return given <=> *whole;
  }
  return std::strtod(text.c_str(), nullptr) <=>
         (whole != nullptr ? static_cast<double>(*whole) : *real);
}

bool is_listed(JsonValue value, const std::vector<Scalar>& values) {
  return std::ranges::any_of(values, [&](const Scalar& wanted) {
    if (const auto* text = std::get_if<std::string>(&wanted)) return value.string() == *text;
    if (const auto* truth = std::get_if<bool>(&wanted)) {
      return value.kind() == Kind::kBoolean && (value.text() == "true") == *truth;
    }
    return std::is_eq(compare(value, wanted));
  });
}

std::string_view fault_in(JsonValue value, const Condition& condition) {
  if (condition.kind == Condition::Kind::kAbsent) {
    return value.is_missing_or_null() ? "" : "is present";
  }
  if (value.is_missing_or_null()) return "is missing";
  if (condition.kind == Condition::Kind::kRange) {
    if (value.kind() != Kind::kNumber) return "is not a number";
    const bool within = (!condition.min || std::is_gteq(compare(value, *condition.min))) &&
                        (!condition.max || std::is_lteq(compare(value, *condition.max)));
    return within ? "" : "is out of range";
  }
  const auto listed = [&](JsonValue one) { return is_listed(one, condition.values); };
  if (condition.kind == Condition::Kind::kEquals) return listed(value) ? "" : "has another value";
  if (!value.is_array()) return listed(value) ? "" : "is not one of the listed values";
  const std::vector<JsonValue> elements = value.children();
  if (elements.empty()) return "is empty";
  return std::ranges::all_of(elements, listed) ? "" : "holds a value that is not listed";
}

// A key is the sender's text and goes into the audit log, so only a plain name is shown.
std::string_view shown(std::string_view key) {
  const bool plain = std::ranges::all_of(
      key, [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; });
  return plain && !key.empty() && key.size() <= kMaxShownKeyBytes ? key : "(a field)";
}

// The dotted name of the first field that none of `paths` admits, or empty.
std::string unlisted_in(JsonValue object, std::span<const std::string_view> paths) {
  for (const JsonValue member : object.children()) {
    std::vector<std::string_view> below;
    bool listed = false;
    for (std::string_view path : paths) {
      if (take_until(path, '.') != member.key()) continue;
      listed = listed || path.empty();
      if (!path.empty()) below.push_back(path);
    }
    if (listed) continue;
    if (below.empty() || !member.is_object()) return std::string(shown(member.key()));
    if (const std::string field = unlisted_in(member, below); !field.empty()) {
      return fmt::format("{}.{}", member.key(), field);
    }
  }
  return {};
}

std::string_view label_of(const Conditions& conditions) {
  const std::string_view root = conditions.root;
  return root.empty() ? "body" : root.substr(root.rfind('.') + 1);
}

std::string written(const Scalar& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return json_quoted(*text);
  return std::visit([](const auto& other) { return fmt::to_string(other); }, value);
}

template <typename Items, typename Write>
std::string joined(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ", ") + write(item);
  return text;
}

std::string written(const Condition& condition) {
  const std::string& field = condition.field;
  const std::string key = shown(field) == field ? field : json_quoted(field);
  const std::string values = joined(condition.values, [](const Scalar& v) { return written(v); });
  if (condition.kind == Condition::Kind::kEquals) return fmt::format("{} = {}", key, values);
  if (condition.kind == Condition::Kind::kOneOf) return fmt::format("{} = [{}]", key, values);
  if (condition.kind == Condition::Kind::kAbsent) return key + " = { absent = true }";
  return fmt::format("{} = {{ {}{}{} }}", key,
                     condition.min ? "min = " + written(*condition.min) : "",
                     condition.min && condition.max ? ", " : "",
                     condition.max ? "max = " + written(*condition.max) : "");
}

bool at_most(const Scalar& a, const Scalar& b) {
  const bool number = std::holds_alternative<std::int64_t>(a) || std::holds_alternative<double>(a);
  return number && a.index() == b.index() && a <= b;
}

bool implies(const Condition& a, const Condition& b) {
  using enum Condition::Kind;
  if (a.field != b.field) return false;
  if (b.kind == kRange && (a.kind == kRange || a.kind == kEquals)) {
    const std::optional<Scalar> low = a.kind == kRange ? a.min : a.values.front();
    const std::optional<Scalar> high = a.kind == kRange ? a.max : a.values.front();
    return (!b.min || (low && at_most(*b.min, *low))) &&
           (!b.max || (high && at_most(*high, *b.max)));
  }
  if (b.kind != kOneOf || a.values.empty()) return a == b;
  return std::ranges::all_of(
      a.values, [&](const Scalar& value) { return std::ranges::count(b.values, value) > 0; });
}

// The fields that a body may hold, if `allow_fields` is set.
std::vector<std::string_view> admitted_by(const Conditions& conditions) {
  std::vector<std::string_view> paths;
  if (const auto& listed = conditions.allow_fields) paths.assign(listed->begin(), listed->end());
  for (const Condition& condition : conditions.all) paths.emplace_back(condition.field);
  return paths;
}

std::string why_not_json(const Message& message) {
  if (message.websocket) return "it opens a WebSocket, whose messages are not read";
  if (message.body.empty()) return "it has no body";
  if (message.body.size() > kMaxInspectedBytes) return "its body is larger than 1 MiB";
  if (message.encoded()) return "its body is compressed or encoded";
  const std::optional<std::string> type = message.media_type();
  if (!type) return "it has more than one Content-Type";
  if (!is_json_media_type(*type)) return "its Content-Type is not application/json";
  if (names_other_charset(message)) return "its charset is not UTF-8";
  return {};
}

}  // namespace

std::string Conditions::to_string() const {
  std::string text;
  if (!all.empty() || !allow_fields) {
    text = fmt::format("{} = {{ {} }}", label_of(*this),
                       joined(all, [](const Condition& one) { return written(one); }));
  }
  if (!allow_fields) return text;
  return fmt::format("{}{}allow_fields = [{}]", text, text.empty() ? "" : ", ",
                     joined(*allow_fields, json_quoted));
}

bool implies(const Conditions& a, const Conditions& b) {
  if (a.root != b.root || (a.denies && !b.denies)) return false;
  const auto follows = [&](const Condition& wanted) {
    return std::ranges::any_of(a.all, [&](const Condition& one) { return implies(one, wanted); });
  };
  if (!std::ranges::all_of(b.all, follows)) return false;
  if (!b.allow_fields) return true;
  const std::vector<std::string_view> wider = admitted_by(b);
  return a.allow_fields && std::ranges::all_of(admitted_by(a), [&](std::string_view path) {
           return std::ranges::any_of(wider, [&](std::string_view above) {
             return path.starts_with(above) && (path == above || path[above.size()] == '.');
           });
         });
}

bool names_other_charset(const Message& message) {
  for (std::string_view rest : message.header("content-type")) {
    while (!rest.empty()) {
      std::string_view value = take_until(rest, ';');
      if (!lowered(trimmed(take_until(value, '='))).starts_with("charset")) continue;
      std::string name = lowered(trimmed(value));
      std::erase(name, '"');
      if (name != "utf-8" && name != "utf8" && name != "us-ascii") return true;
    }
  }
  return false;
}

void read_json_body(const Message& message, Facts& facts) {
  facts.json = nullptr;
  facts.json_problem = why_not_json(message);
  if (!facts.json_problem.empty()) return;
  facts.json = JsonBody::parse(message.body, facts.json_problem);
  if (facts.json && !facts.json->root().is_object()) {
    facts.json = nullptr;
    facts.json_problem = "its body is not a JSON object";
  }
}

std::string why_unmet(const Conditions& conditions, const JsonBody& body) {
  const std::string_view label = label_of(conditions);
  const std::optional<JsonValue> root = descend(body.root(), conditions.root);
  if (!root || !(root->is_object() || root->is_missing_or_null())) {
    if (conditions.denies) return {};
    return fmt::format("{} {}", label,
                       root && root->is_ambiguous() ? kTwoReadings : "is not an object");
  }
  for (const Condition& condition : conditions.all) {
    const std::optional<JsonValue> value = descend(*root, condition.field);
    std::string_view fault = "is not inside an object";
    if (value && value->is_ambiguous()) {
      fault = conditions.denies ? "" : kTwoReadings;
    } else if (value) {
      fault = fault_in(*value, condition);
    }
    if (!fault.empty()) return fmt::format("{}.{} {}", label, printable(condition.field), fault);
  }
  if (!conditions.allow_fields) return {};
  const std::string field = unlisted_in(*root, admitted_by(conditions));
  return field.empty() ? "" : fmt::format("{}.{} is not in allow_fields", label, printable(field));
}

}  // namespace stashbase::policy
