#pragma once

#include <cstddef>
#include <string>

namespace stashbase::proxy {

// That many unpredictable bytes, in hexadecimal.
std::string random_hex(std::size_t bytes);

}  // namespace stashbase::proxy
