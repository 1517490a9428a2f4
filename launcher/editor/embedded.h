#pragma once

#include <span>
#include <string_view>

#include "profiles/embedded.h"

namespace stashbase::launcher::editor {

using profiles::EmbeddedFile;

// The page's files and, below vendor/, its libraries. cmake/editor_page.cmake lists them.
std::span<const EmbeddedFile> embedded_files();

}  // namespace stashbase::launcher::editor
