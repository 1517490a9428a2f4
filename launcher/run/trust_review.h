#pragma once

#include <string>
#include <string_view>

// Showing a profile to the user, who is asked to trust it.
namespace stashbase::launcher::trust {

// The lines that were removed (-) and added (+), each with its number and below its table's header,
// and then their count. It is safe for a terminal.
std::string changed_lines(std::string_view before, std::string_view after);

bool has_terminal();
// Shows `text` on the user's terminal, and asks `question`. Keys typed ahead do not answer it.
bool confirm(std::string_view text, std::string_view question);

}  // namespace stashbase::launcher::trust
