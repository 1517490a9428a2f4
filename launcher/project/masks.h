#pragma once

#include <functional>
#include <string>
#include <string_view>

// Files with placeholders in place of their secrets. What cannot be understood is left out, and so
// are comments, where old keys are kept. A text that needs no change comes back as it is.
namespace stashbase::launcher::project {

// The placeholder of the profile's secret that has this name or is in this value, or an empty text.
using BoundPlaceholder = std::function<std::string(std::string_view name, std::string_view value)>;

// NAME=value lines, as in .env and .npmrc.
std::string masked_assignments(std::string_view text, const BoundPlaceholder& bound);
// JSON, with or without comments, or TOML.
std::string masked_strings(std::string_view text, const BoundPlaceholder& bound);

// By its name, in any spelling, or by the shape of its value.
bool is_secret_setting(std::string_view name, std::string_view value);

}  // namespace stashbase::launcher::project
