#include "launcher/guard/wrappers.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <set>
#include <stdexcept>

#include "launcher/platform.h"
#include "launcher/program.h"
#include "launcher/run/trust_files.h"
#include "policy/guard/invocation.h"
#include "policy/text.h"

namespace stashbase::launcher::guard {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHeading =
    "#!/bin/sh\n# Written by `stashbase guard install`; `stashbase guard uninstall` removes it.\n";

bool is_wrapper(const fs::path& file) {
  const auto start = trust::read_regular(trust::open_to_read(file), kHeading.size());
  return start && start->starts_with(kHeading);
}

// A link is the user's, wherever it leads.
bool is_ours(const fs::path& file) { return !is_symlink(file) && is_wrapper(file); }

std::vector<fs::path> search_path() {
  const char* text = std::getenv("PATH");
  std::vector<fs::path> folders;
  for (std::string_view rest = text != nullptr ? text : "/usr/bin:/bin"; !rest.empty();) {
    const std::string_view folder = policy::take_until(rest, ':');
    folders.emplace_back(folder.empty() ? "." : folder);
  }
  return folders;
}

std::set<std::string> tools_in(const std::vector<fs::path>& folders) {
  std::set<std::string> names;
  for (const fs::path& folder : folders) {
    std::error_code unreadable;
    for (const fs::path& file : fs::directory_iterator(folder, unreadable)) {
      std::string name = file.filename();
      if (!policy::guard::tool_of(name).empty()) names.insert(std::move(name));
    }
  }
  return names;
}

// The name on PATH outlives an upgrade, where the file that it links to may not.
fs::path own_path() {
  const fs::path running = platform::own_program();
  const fs::path named = find_program("stashbase");
  std::error_code absent;
  return equivalent(named, running, absent) ? named : running;
}

}  // namespace

Changes install_wrappers(const fs::path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) {
    throw std::runtime_error(fmt::format("cannot create the folder {}: {}. Name another one.",
                                         policy::printable(folder.native()), error.message()));
  }
  const std::string program = policy::shell_quoted(own_path().native());
  Changes changes;
  for (const std::string& name : tools_in(search_path())) {
    if (real_programs(name).empty()) continue;
    const std::string script = fmt::format("{}exec {} guard run -- {} \"$@\"\n", kHeading, program,
                                           policy::shell_quoted(name));
    const fs::path file = folder / name;
    (trust::write_whole(file, script, 0755, is_ours(file)) ? changes.done : changes.kept)
        .push_back(name);
  }
  return changes;
}

Changes remove_wrappers(const fs::path& folder) {
  if (exists(folder) && (!is_directory(folder) || access(folder.c_str(), R_OK | X_OK) != 0)) {
    throw std::runtime_error(fmt::format("{} is not a folder that you can read. Name another one.",
                                         policy::printable(folder.native())));
  }
  Changes changes;
  for (const std::string& name : tools_in({folder}))
    (is_ours(folder / name) && remove(folder / name) ? changes.done : changes.kept).push_back(name);
  return changes;
}

std::vector<fs::path> real_programs(std::string_view name) {
  std::vector<fs::path> programs;
  for (const fs::path& folder : search_path()) {
    fs::path file = find_program((folder / name).native());
    if (!file.empty() && !is_wrapper(file)) programs.push_back(std::move(file));
  }
  return programs;
}

}  // namespace stashbase::launcher::guard
