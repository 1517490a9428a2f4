#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/learn/grants.h"

namespace stashbase::profiles::learn {

// `text`, whose rules are `rules`, with `grants` after its own rules and without the rules that
// have one of the `removed` keys as their origin.
std::string rewrite(std::string_view text, const policy::Rules& rules,
                    const std::set<std::string>& removed, const std::vector<Grant>& grants);

}  // namespace stashbase::profiles::learn
