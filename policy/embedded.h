#pragma once

#include <span>
#include <string_view>

namespace stashbase::policy {

struct EmbeddedFile {
  std::string_view name;  // relative to its module, such as "guard/programs.toml"
  std::string_view text;
};

// Every TOML file below policy/, sorted by name. cmake/embed.cmake writes the definition.
std::span<const EmbeddedFile> embedded_files();

}  // namespace stashbase::policy
