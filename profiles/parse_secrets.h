#pragma once

#include <optional>
#include <string_view>

#include "profiles/document.h"
#include "profiles/parse_rules.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// Fills in Profile::secrets and Rules::secrets from the [secrets] table, in file order.
void parse_secrets(const Value& secrets, RuleParser& rules, Profile& profile);

// A `header`, in lower case, and a `value_template`.
std::string header_in(const Value& value);
std::string template_in(const Value& value);

// A string that names an environment variable.
std::optional<std::string_view> variable_in(const Value& value);

}  // namespace stashbase::profiles
