#pragma once

#include <string>

#include "policy/api/facts.h"
#include "policy/api/message.h"

namespace stashbase::policy {

// A rule's `body` and `allow_fields`.
struct Conditions {
  std::string to_string() const;
};

// Sets `json` or `json_problem`, from a whole message.
void read_json_body(const Message& message, Facts& facts);

// Why `body` does not meet them, such as "body.qty is out of range", or empty. It holds no value.
std::string why_unmet(const Conditions& conditions, const JsonBody& body);

}  // namespace stashbase::policy
