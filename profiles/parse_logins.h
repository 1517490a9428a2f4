#pragma once

#include "profiles/document.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// Adds a secret for each entry of `logins`, with the rules of its file in profiles/logins/.
void parse_logins(const Value& list, Profile& profile);

}  // namespace stashbase::profiles
