#pragma once

#include <optional>
#include <string_view>

#include "proxy/secrets/credentials.h"

// Secrets that have opted in to a query parameter or a path segment, for APIs that need it.
namespace stashbase::proxy {

// Where the secret's placeholder starts in a request's target, if it stands where it may.
std::optional<std::size_t> find_in_target(std::string_view target, const BoundSecret& secret);

}  // namespace stashbase::proxy
