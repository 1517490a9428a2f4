#pragma once

#include <string>

namespace stashbase::profiles {

// The JSON Schema of a profile. The parser has the last word: it checks more.
std::string json_schema();

}  // namespace stashbase::profiles
