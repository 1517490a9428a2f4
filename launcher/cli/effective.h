#pragma once

#include <boost/json/object.hpp>
#include <string>

#include "profiles/profile.h"

// A profile as it takes effect: every rule in the order of the decision, and defaults filled in.
namespace stashbase::cli {

// `action`, `hosts`, `methods` and `paths` in normal form, and the origin's `key`, `file`, `line`.
boost::json::object rule_fields(const policy::Rule& rule);

// `rules`, `secrets` and `settings`.
boost::json::object effective_json(const profiles::Profile& profile);
std::string effective_text(const profiles::Profile& profile);

}  // namespace stashbase::cli
