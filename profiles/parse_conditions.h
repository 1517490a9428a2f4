#pragma once

#include <memory>
#include <string_view>

#include "policy/api/conditions.h"
#include "policy/policy.h"
#include "profiles/document.h"

namespace stashbase::profiles {

// Takes `key` and `allow_fields` from the table of a rule with that action. Null if it has neither.
// `root` is the object that they apply to: "params.arguments" for MCP's key `arguments`.
std::shared_ptr<const policy::Conditions> conditions_in(Table& rule, policy::Action action,
                                                        std::string_view key = "body",
                                                        std::string_view root = {});

}  // namespace stashbase::profiles
