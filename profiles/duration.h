#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace stashbase::profiles {

// A whole number and a unit: "45s", "30m", "24h", "7d".
std::optional<std::chrono::seconds> parse_duration(std::string_view text);

}  // namespace stashbase::profiles
