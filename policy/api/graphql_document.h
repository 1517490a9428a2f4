#pragma once

#include <cstddef>
#include <string_view>

#include "policy/api/readers.h"

namespace stashbase::policy {

inline constexpr std::size_t kMaxGraphqlDepth = 128;

// The root fields that a document asks for, each once, whatever its aliases, fragments and
// directives. If exactly one operation has the name `chosen`, the others are left out.
Reading read_graphql_document(std::string_view text, std::string_view chosen);

}  // namespace stashbase::policy
