#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/policy.h"
#include "profiles/document.h"

namespace stashbase::profiles {

// A network rule has `operation` and `resource`, and a secret's rule `operations` and `resources`.
enum class Keys : std::uint8_t { kSingular, kPlural };

// Those two, `body`, `allow_fields` and `budget`. Null if the rule has none of them.
std::shared_ptr<const policy::Terms> terms_in(Table& rule, policy::Action action, Keys keys);

// Why no operation can have a name that matches `pattern`, with the fix; or empty.
std::string fault_in_operation(std::string_view pattern);

// A string or a list. An empty list is reported: in a Rule it would mean "any".
std::vector<Value> elements_of(const std::optional<Value>& value);

}  // namespace stashbase::profiles
