#include "launcher/login/service_tools.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "launcher/platform.h"
#include "launcher/program.h"
#include "policy/files.h"
#include "profiles/layers.h"

namespace stashbase::launcher::login {
namespace {

namespace fs = std::filesystem;

// Lists of places from which a CLI or its interpreter loads code.
constexpr const char* kSearchPaths[] = {
    "PATH",      "PYTHONPATH",      "PYTHONHOME",  "PYTHONUSERBASE", "PYTHONPYCACHEPREFIX",
    "NODE_PATH", "LD_LIBRARY_PATH", "VIRTUAL_ENV", "BASH_ENV",       "AZURE_EXTENSION_DIR"};

fs::path resolved(const fs::path& path) {
  std::error_code unreadable;
  fs::path real = weakly_canonical(path, unreadable);
  return unreadable ? path : real;
}

}  // namespace

Tools::Tools(const profiles::Profile& run_profile, const profiles::Folders& run_folders)
    : profile(run_profile), folders(run_folders), writable_{folders.working} {
  if (!profile.working.empty()) writable_.push_back(profile.working);
  for (const policy::FileRule& rule : profile.files) {
    if (rule.effect == policy::FileRule::Effect::kReadWrite) writable_.push_back(rule.pattern.base);
  }
  for (char** entry = environ; *entry != nullptr; ++entry) {
    std::string_view value = *entry;
    const std::string_view name = policy::take_until(value, '=');
    variables_.emplace(name, value);
  }
  for (const char* name : kSearchPaths) {
    const auto found = variables_.find(name);
    if (found == variables_.end()) continue;
    std::vector<std::string_view> kept;
    for (std::string_view list = found->second; !list.empty();) {
      const std::string_view entry = policy::take_until(list, ':');
      if (entry.starts_with('/') && !is_agents(entry)) kept.push_back(entry);
    }
    found->second = fmt::to_string(fmt::join(kept, ":"));
    if (kept.empty()) variables_.erase(found);
  }
}

Tools::~Tools() {
  std::error_code gone;
  for (const fs::path& folder : given_) remove_all(folder, gone);
}

fs::path Tools::give_folder(std::string_view name, sandbox::Launch& launch) {
  std::string path = fs::temp_directory_path() / fmt::format("stashbase-{}-XXXXXX", name);
  if (mkdtemp(path.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make the folder " + path);
  }
  launch.areas.push_back({sandbox::Area::Kind::kReadWrite, path});
  return given_.emplace_back(path);
}

bool Tools::is_agents(const fs::path& path) const {
  return std::ranges::any_of(writable_, [&](const fs::path& folder) {
    return policy::lies_in(path.lexically_normal().native(), folder.native()) ||
           policy::lies_in(resolved(path).native(), resolved(folder).native());
  });
}

std::vector<std::string> Tools::pin(std::vector<std::string> command) {
  const std::string name = command.front();
  const auto search = variables_.find("PATH");
  fs::path found = find_program(name, search == variables_.end() ? "" : search->second);
  if (found.empty()) found = find_program(name);
  if (found.empty()) {
    throw std::runtime_error(
        fmt::format("{} was not found on PATH. Install it and log in", policy::printable(name)));
  }
  if (is_agents(found)) {
    throw std::runtime_error(
        fmt::format("{} lies where the agent can write, and would run outside the sandbox. Install "
                    "it elsewhere",
                    profiles::shown(found, folders)));
  }
  command.front() = found;
  std::ranges::move(files_named_in(command), std::back_inserter(pinned_));
  return command;
}

void Tools::hide(std::string_view place) {
  std::ranges::move(profiles::places_of(place, folders), std::back_inserter(hidden_));
}

Fetched Tools::run(const std::vector<std::string>& command, const std::stop_token& stop,
                   const Variables& more) const {
  Variables variables = more;
  variables.insert(variables_.begin(), variables_.end());
  return output_of(
      {.command = command, .stop = stop, .folder = "/", .environment = flattened(variables)});
}

std::optional<std::chrono::system_clock::time_point> time_in(std::string_view text) {
  std::string copy(text);
  std::ranges::replace(copy, 'T', ' ');
  std::tm parts{};
  const char* rest = strptime(copy.c_str(), "%Y-%m-%d %H:%M:%S", &parts);
  if (rest == nullptr) return {};
  while (*rest == '.' || policy::is_digit(*rest)) ++rest;
  parts.tm_isdst = -1;
  if (*rest == '\0') return std::chrono::system_clock::from_time_t(std::mktime(&parts));
  std::tm offset{};
  if (*rest == '+' || *rest == '-') strptime(rest + 1, "%H:%M", &offset);
  const auto ahead = std::chrono::hours(offset.tm_hour) + std::chrono::minutes(offset.tm_min);
  return std::chrono::system_clock::from_time_t(timegm(&parts)) + (*rest == '-' ? ahead : -ahead);
}

}  // namespace stashbase::launcher::login
