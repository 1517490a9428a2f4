#pragma once

#include <string_view>

namespace stashbase::cli {

// Whether a person is there to ask: standard input and error are a terminal.
bool can_confirm();

// Shows `question` on stderr, also with --silent, and reads a line. Only "y" or "yes" agrees.
bool confirm(std::string_view question);

}  // namespace stashbase::cli
