#pragma once

#include <string>
#include <vector>

#include "profiles/profile.h"
#include "profiles/warnings.h"

// One exception in a profile opens both the guard and the wire. docs/guard.md has the details.
namespace stashbase::profiles {

// What the guard permits: [guard] allow, and the commands whose operations an allow rule names.
std::vector<std::string> guard_entries(const Profile& profile);

// Makes what the entry's commands send an exception to read-only. That allows nothing by itself.
void add_wire_exceptions(const GuardException& entry, policy::Rules& rules);

// For each entry of [guard] allow whose commands a read-only API would still refuse.
std::vector<Warning> disagreements_of(const Profile& profile);

}  // namespace stashbase::profiles
