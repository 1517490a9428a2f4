#pragma once

#include <string>
#include <vector>

#include "profiles/find.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// Something that a valid profile probably does not mean, or that deserves a second look.
struct Warning {
  std::string code;       // stable, such as "shadowed_rule"
  policy::Origin origin;  // its line is 0 if none is known
  std::string message;    // the cause, then the fix
};

// In file order. `profile` was parsed from `text`. Touches no file.
std::vector<Warning> warnings_of(const Profile& profile, const ProfileText& text,
                                 const Folders& folders);

}  // namespace stashbase::profiles
