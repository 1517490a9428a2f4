#pragma once

#include <string>
#include <string_view>

// Showing a profile to the user, who is asked to trust it.
namespace stashbase::launcher::trust {

// The lines that were removed (-) and added (+), each with its number and below its table's header,
// and then their count. It is safe for a terminal.
std::string changed_lines(std::string_view before, std::string_view after);

// Shows `review` on stderr, also with --silent, and asks `question` at the terminal.
bool confirm_review(const std::string& review, std::string_view question);

}  // namespace stashbase::launcher::trust
