#pragma once

#include <span>
#include <string_view>

namespace stashbase::profiles {

struct EmbeddedFile {
  std::string_view name;  // relative to profiles/, such as "builtin/coding.toml"
  std::string_view text;
};

// Every TOML file below profiles/, sorted by name. cmake/embed.cmake writes the definition.
std::span<const EmbeddedFile> embedded_files();

}  // namespace stashbase::profiles
