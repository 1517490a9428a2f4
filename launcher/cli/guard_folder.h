#pragma once

#include <filesystem>
#include <string_view>

#include "launcher/cli/command.h"
#include "launcher/guard/wrappers.h"

// What `guard install` and `guard uninstall` share.
namespace stashbase::cli {

Operand wrapper_folder_operand();
std::filesystem::path wrapper_folder(const Arguments& arguments);

// `verb` is "Installed" or "Removed".
void print_changes(const Arguments& arguments, std::string_view verb,
                   const launcher::guard::Changes& changes);

}  // namespace stashbase::cli
