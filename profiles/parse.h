#pragma once

#include <cstddef>
#include <string_view>

#include "profiles/find.h"
#include "profiles/folders.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

inline constexpr std::size_t kMaxProfileBytes = std::size_t{4} << 20;
inline constexpr std::size_t kMaxRules = 20'000;
inline constexpr std::size_t kMaxTests = 20'000;
inline constexpr std::size_t kMaxSecrets = 256;

// Touches no file. Throws InvalidProfile with every problem.
Profile parse_profile(const ProfileText& text, const Folders& folders);

// What messages and rules' origins call it: a short path, or "built-in coding".
std::string label_of(const ProfileText& text, const Folders& folders);

inline constexpr std::string_view kNeedsHostedService =
    "not supported: it needs Stashbase's hosted service. Remove it, and declare each secret as "
    "[secrets.NAME] with its value in the profile's `file`, in your environment, or from a "
    "`command`.";

}  // namespace stashbase::profiles
