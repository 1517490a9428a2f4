#include "launcher/cli/guard_folder.h"

namespace stashbase::cli {
namespace {

int uninstall(const Arguments& arguments) {
  print_changes(arguments, "Removed", launcher::guard::remove_wrappers(wrapper_folder(arguments)));
  return 0;
}

}  // namespace

Command guard_uninstall_command() {
  return {
      .name = "guard uninstall",
      .summary = "Remove the wrappers that `guard install` wrote, and nothing else",
      .operand = wrapper_folder_operand(),
      .examples = {{"Remove them", "stashbase guard uninstall"}},
      .run = uninstall,
  };
}

}  // namespace stashbase::cli
