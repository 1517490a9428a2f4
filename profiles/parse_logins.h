#pragma once

#include "profiles/document.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// The [read_only] table of a login or a layer: the hosts of each protocol.
std::vector<policy::ReadOnly> parse_read_only(Table& root);

// Adds the secrets of each entry of `logins`, with the rules of its file in profiles/logins/.
void parse_logins(const Value& list, Profile& profile);

}  // namespace stashbase::profiles
