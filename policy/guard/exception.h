#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "policy/guard/reading.h"

// The entries of [guard] allow. docs/guard.md says what one matches.
namespace stashbase::policy::guard {

// The options that met one of a table's conditions.
using Triggers = std::vector<const Reading::Option*>;

bool permits(std::string_view entry, const Table& table, const Reading& line,
             const Triggers& triggers);

// Empty if only an entry for the whole tool would permit the line.
std::string narrowest_entry(const Table& table, const Reading& line, const Triggers& triggers);

}  // namespace stashbase::policy::guard
