#include "profiles/parse_conditions.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace stashbase::profiles {
namespace {

using policy::Condition;
using policy::Scalar;

bool is_field(std::string_view name) {
  return !name.empty() && !name.starts_with('.') && !name.ends_with('.') &&
         name.find("..") == std::string_view::npos;
}
constexpr std::string_view kNotAField =
    R"(not a field's name. Write "name", or "outer.inner" for a field of an object.)";

// Nothing unless it is a finite number.
std::optional<double> number_in(const std::optional<Scalar>& value) {
  if (!value) return std::nullopt;
  if (const auto* whole = std::get_if<std::int64_t>(&*value)) return static_cast<double>(*whole);
  const auto* real = std::get_if<double>(&*value);
  return real != nullptr && std::isfinite(*real) ? std::optional(*real) : std::nullopt;
}

std::optional<Scalar> bound_in(const std::optional<Value>& value) {
  if (!value) return std::nullopt;
  std::optional<Scalar> bound = value->literal();
  if (!number_in(bound)) value->report("expected a number, without quotes.");
  return bound;
}

void read_table(const Value& value, Table table, Condition& condition) {
  const auto absent = table.take("absent");
  const auto min = table.take("min");
  const auto max = table.take("max");
  for (const Value& other : table.rest()) {
    other.report_name(fmt::format(
        R"(expected min, max or absent. For a field of an object, quote the name: "{}.{}" = ...)",
        value.name(), other.name()));
  }
  condition.kind = absent ? Condition::Kind::kAbsent : Condition::Kind::kRange;
  condition.min = bound_in(min);
  condition.max = bound_in(max);
  const std::optional<double> low = number_in(condition.min);
  const std::optional<double> high = number_in(condition.max);
  if (value.is_empty()) {
    value.report("an empty condition. Write a value, a list, min, max or absent = true.");
  } else if (absent && (min || max)) {
    value.report("an absent field has no range. Keep absent, or min and max.");
  } else if (absent && !absent->boolean().value_or(true)) {
    absent->report("only true has a meaning. To ask for the field, give its values or a range.");
  } else if (low && high && *low > *high) {
    value.report("min is above max, so nothing matches. Swap them.");
  }
}

Condition condition_in(const Value& value) {
  Condition condition{.field = std::string(value.name())};
  if (!is_field(condition.field)) value.report_name(kNotAField);
  if (std::optional<Table> table = value.is_table() ? value.table() : std::nullopt) {
    read_table(value, std::move(*table), condition);
    return condition;
  }
  if (value.is_list()) condition.kind = Condition::Kind::kOneOf;
  if (value.is_empty_list()) value.report("an empty list matches nothing. Fill it in.");
  for (const Value& element : value.one_or_more()) {
    std::optional<Scalar> scalar = element.literal();
    if (scalar && (!std::holds_alternative<double>(*scalar) || number_in(scalar))) {
      condition.values.push_back(std::move(*scalar));
    } else {
      element.report("expected a string, a number, true or false. Put a date in quotes.");
    }
  }
  return condition;
}

std::vector<std::string> fields_in(const Value& list) {
  std::vector<std::string> fields;
  for (const Value& element : list.list()) {
    const auto name = element.text();
    if (!name) continue;
    if (!is_field(*name)) element.report(kNotAField);
    fields.emplace_back(*name);
  }
  std::ranges::sort(fields);
  return fields;
}

}  // namespace

std::shared_ptr<const policy::Conditions> conditions_in(Table& rule, policy::Action action,
                                                        std::string_view key,
                                                        std::string_view root) {
  const auto given = rule.take(key);
  const auto fields = rule.take("allow_fields");
  if (!given && !fields) return nullptr;
  auto conditions = std::make_shared<policy::Conditions>();
  conditions->root = root;
  conditions->denies = action == policy::Action::kDeny;
  if (given && !given->is_table()) {
    given->report(fmt::format("expected conditions, as in {} = {{ draft = true }}.", key));
  } else if (const std::optional<Table> table = given ? given->table() : std::nullopt) {
    for (const Value& value : table->rest()) conditions->all.push_back(condition_in(value));
    std::ranges::sort(conditions->all, {}, &Condition::field);
  }
  if (fields && conditions->denies) {
    fields->report_name("only an allow rule lists fields. Move it to one, or remove it.");
  } else if (fields) {
    conditions->allow_fields = fields_in(*fields);
  }
  return conditions;
}

}  // namespace stashbase::profiles
