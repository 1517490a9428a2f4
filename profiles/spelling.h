#pragma once

#include <span>
#include <string>
#include <string_view>

namespace stashbase::profiles {

// "Did you mean X?" for the known word that `typed` is most likely a slip for; empty if none is.
std::string did_you_mean(std::string_view typed, std::span<const std::string_view> known);

}  // namespace stashbase::profiles
