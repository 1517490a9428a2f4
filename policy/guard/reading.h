#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "policy/guard/table.h"

namespace stashbase::policy::guard {

// A tool's arguments, as the tool would take them. No table knows every option, and what follows
// an unknown one may be its value. Such an argument is doubtful: it can count against a command,
// but never for it.
struct Reading {
  struct Option {
    std::string name;  // its usual spelling, if it is known
    std::optional<std::string> value;
    bool known = false;
    bool doubtful = false;
  };
  struct Operand {
    std::string text;
    bool doubtful = false;
  };

  Words command;  // with aliases replaced
  std::vector<Option> options;
  std::vector<Operand> operands;
  bool help = false;
  bool child = false;  // as in Syntax
  bool named = false;
  // The option that makes the command itself doubtful, if one does.
  std::string obscured_by;
};

Reading read_arguments(const Table& table, std::span<const std::string> arguments);

}  // namespace stashbase::policy::guard
