#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/cli/command.h"

// The tree of commands, which the parser, the help, the manual and the completions all read.
namespace stashbase::cli {

// The first is the program itself, a group with an empty name.
std::span<const Command> all_commands();
const std::vector<Option>& global_options();
// Its own, then the global ones.
std::vector<Option> options_of(const Command& command);
// Without the hidden ones.
std::vector<const Command*> members_of(const Command& group);
// Null if there is none of that name.
const Command* member_of(const Command& group, std::string_view word);

std::string_view last_word(const Command& command);
std::string full_name(const Command& command);
std::string usage_of(const Command& command);

struct Entry {
  std::string term;  // "--profile NAME"
  std::string text;
};
// Describes the operand, if there is one, and the options that are not hidden.
std::vector<Entry> entries_of(const Operand& operand, std::span<const Option> options);

std::string help_of(const Command& command);

}  // namespace stashbase::cli
