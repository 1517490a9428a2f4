#pragma once

#include <string_view>

// What the names of environment variables say.
namespace stashbase::profiles {

bool is_variable(std::string_view name);

// Whether setting it would break the agent, its way to the proxy, or its trust in the proxy.
bool is_reserved_variable(std::string_view name);

// By its name, or by the shape of its value.
bool looks_secret(std::string_view name, std::string_view value);

}  // namespace stashbase::profiles
