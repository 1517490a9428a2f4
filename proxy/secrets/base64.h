#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stashbase::proxy {

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

// "user:password" from the value of a header with the Basic scheme.
std::optional<std::string> basic_credentials(std::string_view value);

}  // namespace stashbase::proxy
