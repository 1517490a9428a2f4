#pragma once

#include <vector>

#include "profiles/difference.h"

namespace stashbase::profiles {

// The part of a difference that is not about requests.
std::vector<Difference::Entry> changed_settings(const Profile& before, const Profile& after,
                                                const Folders& folders);

}  // namespace stashbase::profiles
