#pragma once

#include <span>
#include <string_view>

#include "policy/embedded.h"

namespace stashbase::profiles {

using policy::EmbeddedFile;

// Every TOML file below profiles/, sorted by name. cmake/embed.cmake writes the definition.
std::span<const EmbeddedFile> embedded_files();

}  // namespace stashbase::profiles
