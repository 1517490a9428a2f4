#pragma once

#include <span>
#include <string_view>

#include "profiles/embedded.h"

namespace stashbase::launcher {

using profiles::EmbeddedFile;

// Every TOML and Seatbelt file below launcher/, sorted by name. cmake/embed.cmake writes the
// definition.
std::span<const EmbeddedFile> embedded_files();

}  // namespace stashbase::launcher
