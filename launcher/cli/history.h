#pragma once

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <cstdint>
#include <filesystem>
#include <string_view>

#include "profiles/revisions/comparison.h"

// What the commands share that name and compare the texts of a profile.
namespace stashbase::cli {

boost::json::array to_json(const profiles::Difference& difference);
// With the keys `widens`, `lines` and `changes`.
boost::json::object to_json(const profiles::Comparison& comparison);

// The file that a run would use, or else one of that name that is gone but has revisions.
std::filesystem::path file_with_history(const profiles::Selection& selection,
                                        const profiles::Folders& folders);

// Of "3" or "@3". Throws std::invalid_argument.
std::uint32_t revision_number(std::string_view text);

}  // namespace stashbase::cli
