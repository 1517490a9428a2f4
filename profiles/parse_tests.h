#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "profiles/document.h"
#include "profiles/profile.h"

namespace stashbase::profiles {

// A profile's [[policy_tests]]. `profile` has its secrets by now.
std::vector<PolicyTest> tests_in(const Value& list, const Profile& profile);

// The [[tests]] of a test file, which ask about `profile`. `label` is for messages and origins.
// Throws InvalidProfile with every problem.
std::vector<PolicyTest> parse_test_file(std::string label, std::string_view text,
                                        const Profile& profile);

}  // namespace stashbase::profiles
