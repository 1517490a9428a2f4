#pragma once

#include <string>
#include <string_view>

namespace stashbase::profiles {

// In lower-case hexadecimal.
std::string sha256(std::string_view text);

}  // namespace stashbase::profiles
