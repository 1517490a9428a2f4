#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "policy/api/facts.h"
#include "policy/api/message.h"

namespace stashbase::policy {

using Scalar = std::variant<bool, std::int64_t, double, std::string>;

// What one field of a JSON object must be.
struct Condition {
  enum class Kind : std::uint8_t { kEquals, kOneOf, kRange, kAbsent };
  std::string field;  // dots descend objects
  Kind kind = Kind::kEquals;
  std::vector<Scalar> values;
  std::optional<Scalar> min;  // numbers, and inclusive
  std::optional<Scalar> max;

  bool operator==(const Condition&) const = default;
};

// A rule's `body` and `allow_fields`.
struct Conditions {
  std::vector<Condition> all;                            // sorted by field
  std::optional<std::vector<std::string>> allow_fields;  // sorted
  // The object that they apply to, such as "params.arguments". If it is missing, it is {}.
  std::string root;
  // They are a deny rule's, so that a field which is open to two readings meets them.
  bool denies = false;

  bool operator==(const Conditions&) const = default;
  // As in a profile: body = { draft = true }, allow_fields = ["title"]
  std::string to_string() const;
};

// True only if every body that meets `a` meets `b`. False where that is not plain.
bool implies(const Conditions& a, const Conditions& b);

// Whether Content-Type asks for a charset such as UTF-7, in which the same bytes are other text.
bool names_other_charset(const Message& message);

// Sets `json` or `json_problem`, from a whole message.
void read_json_body(const Message& message, Facts& facts);

// Why `body` does not meet them, such as "body.qty is out of range", or empty. It holds no value.
std::string why_unmet(const Conditions& conditions, const JsonBody& body);

}  // namespace stashbase::policy
