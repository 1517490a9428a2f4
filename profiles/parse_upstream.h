#pragma once

#include "profiles/document.h"
#include "profiles/folders.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

void parse_upstream(Table& table, const Folders& folders, Upstream& upstream);

}  // namespace stashbase::profiles
