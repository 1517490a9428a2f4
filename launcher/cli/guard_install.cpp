#include <fmt/core.h>

#include <stdexcept>

#include "launcher/cli/guard_folder.h"
#include "launcher/cli/terminal.h"
#include "policy/text.h"

namespace stashbase::cli {
namespace {

int install(const Arguments& arguments) {
  const std::filesystem::path folder = wrapper_folder(arguments);
  if (folder.native().find(':') != std::string::npos)
    throw std::invalid_argument(
        "PATH cannot hold a folder with \":\" in its name. Name another one.");
  const auto changes = launcher::guard::install_wrappers(folder);
  print_changes(arguments, "Installed", changes);
  if (!arguments.has("--json")) {
    print(
        fmt::format("Put them first, in your shell's start-up file:\n  export PATH={}:\"$PATH\"\n",
                    policy::printable(policy::shell_quoted(folder.native()))));
  }
  return changes.kept.empty() ? 0 : 1;
}

}  // namespace

Command guard_install_command() {
  return {
      .name = "guard install",
      .summary =
          "Write wrappers that ask for your password before a mutating command, outside runs",
      .operand = wrapper_folder_operand(),
      .examples = {{"Wrap the guarded tools on PATH", "stashbase guard install"},
                   {"Choose the folder", "stashbase guard install ~/bin/guard"}},
      .run = install,
  };
}

}  // namespace stashbase::cli
