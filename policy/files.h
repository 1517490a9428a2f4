#pragma once

#include <string_view>

#include "policy/file_rule.h"

namespace stashbase::policy {

// The key of [filesystem].
std::string_view name_of(FileRule::Effect effect);

// `expression` starts with ^/ or ^~/. Throws std::invalid_argument with the cause and the fix.
FilePattern regex_pattern(std::string_view expression, std::string_view home);

}  // namespace stashbase::policy
