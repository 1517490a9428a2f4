#include "launcher/seatbelt/plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "launcher/run/trust_files.h"
#include "launcher/sandbox/command_wrappers.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/own_home.h"
#include "launcher/seatbelt/app.h"
#include "launcher/seatbelt/profile.h"
#include "profiles/layers.h"

namespace stashbase::seatbelt {
namespace {

namespace fs = std::filesystem;
using Kind = sandbox::Area::Kind;
using launcher::Setting;
using launcher::Variables;

constexpr std::size_t kMaxLayerBytes = std::size_t{1} << 20;

std::optional<std::string> read_file(const fs::path& file, std::size_t limit) {
  return launcher::trust::read_regular(launcher::trust::open_to_read(file), limit);
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(path, error);
  return error ? path : real;
}

std::vector<CustomLayer> custom_layers(const Setting& setting, sandbox::Launch& launch) {
  std::vector<CustomLayer> layers;
  for (const std::string& name : setting.profile.layers) {
    const fs::path file = custom_layer_file(name, setting.folders);
    if (file.empty()) continue;
    std::optional<std::string> text = read_file(file, kMaxLayerBytes);
    if (!text || text->size() > kMaxLayerBytes) {
      throw std::runtime_error(profiles::shown(file, setting.folders) +
                               " must be a readable file of at most 1 MiB.");
    }
    launch.read_only.push_back(file);
    layers.push_back({file, std::move(*text)});
  }
  return layers;
}

std::vector<fs::path> denied_programs(const profiles::Profile& profile, std::string_view path,
                                      const fs::path& runtime_folder) {
  std::vector<fs::path> programs;
  while (!path.empty()) {
    const fs::path folder = policy::take_until(path, ':');
    if (folder.is_relative() || sandbox::is_within(folder, runtime_folder)) continue;
    for (const profiles::DeniedCommand& rule : profile.denied_commands) {
      if (rule.match == profiles::DeniedCommand::Match::kAny &&
          sandbox::status_of(folder / rule.program)) {
        programs.push_back(folder / rule.program);
      }
    }
  }
  return programs;
}

void start_app(const App& app, const profiles::Folders& folders, sandbox::Launch& launch) {
  launch.command = app.command;
  launch.areas.push_back({Kind::kReadOnly, app.bundle});
  for (const std::string& mode : app.modes()) {
    for (const policy::FileRule& rule : profiles::find_layer(mode, folders).files) {
      if (rule.effect != policy::FileRule::Effect::kReadWrite) continue;
      launch.areas.push_back({Kind::kReadWrite, rule.pattern.base});
    }
  }
  for (const char* folder : {"Library/HTTPStorages", "Library/WebKit"}) {
    launch.areas.push_back({Kind::kReadWrite, folders.home / folder / app.identifier});
  }
}

// A login shell puts the system's folders before the rest of PATH.
void keep_wrappers_first(const fs::path& runtime_folder, sandbox::Launch& launch,
                         Variables& variables) {
  const auto path = variables.find("PATH");
  if (path == variables.end()) return;
  const std::string first = path->second.substr(0, path->second.find(':'));
  if (!sandbox::is_within(first, runtime_folder)) return;
  launch.files.push_back({".zlogin", fmt::format("PATH={}:$PATH\n", policy::shell_quoted(first))});
  variables["ZDOTDIR"] = runtime_folder;
  variables["BASH_ENV"] = runtime_folder / ".zlogin";
  launch.areas.push_back({Kind::kReadWrite, runtime_folder / sandbox::kWrapperReports});
}

std::vector<std::string> notes_on(const Profile& profile, const Setting& setting,
                                  const sandbox::Launch& launch, bool is_app) {
  std::vector<std::string> notes{
      "on macOS the sandbox is untested. Only clients that use the proxy variables get out, "
      "servers need [sandbox] publish_ports, and a full path gets round the guard."};
  const auto name = [&](std::string_view what, const std::vector<fs::path>& paths) {
    constexpr std::size_t kMostNamed = 10;
    std::vector<std::string> names;
    for (const fs::path& path : paths) {
      if (sandbox::status_of(path)) names.push_back(profiles::shown(path, setting.folders));
    }
    const std::size_t count = names.size();
    if (count == 0) return;
    names.resize(std::min(count, kMostNamed));
    notes.push_back(
        fmt::format("Seatbelt cannot {}: {}{}", what, fmt::join(names, ", "),
                    count > kMostNamed ? fmt::format(" and {} more", count - kMostNamed) : ""));
  };
  // Without mounts, the project's files that would be masked arrive as hidden ones.
  std::vector<fs::path> closed = profile.closed;
  std::ranges::copy_if(launch.hidden, std::back_inserter(closed), [&](const fs::path& path) {
    return sandbox::is_within(path, setting.folders.working);
  });
  name("show a private or masked copy, so these are closed", closed);
  name("keep changes apart, so these are read-only", profile.frozen);
  if (is_app)
    notes.emplace_back("an app can use the clipboard, and open apps outside the sandbox.");
  return notes;
}

}  // namespace

fs::path custom_layer_file(std::string_view name, const profiles::Folders& folders) {
  const std::string wanted = fmt::format("{}.sb", name);
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator(folders.layers(), absent)) {
    if (policy::equal_ignoring_case(file.filename().native(), wanted)) return file;
  }
  return {};
}

std::vector<std::string> plan(const Setting& setting, sandbox::Launch& launch,
                              Variables variables) {
  const fs::path& home = setting.folders.home;
  const fs::path& runtime_folder = setting.runtime_folder;
  keep_wrappers_first(runtime_folder, launch, variables);
  for (const char* name : {"TMPDIR", "XDG_RUNTIME_DIR", "CLAUDE_CODE_TMPDIR"}) {
    variables[name] = runtime_folder / sandbox::kOwnTemporary;
  }
  variables["TMPPREFIX"] = runtime_folder / sandbox::kOwnTemporary / "zsh";
  for (const char* name : {sandbox::kOwnTemporary, sandbox::kOwnHome}) {
    fs::create_directory(runtime_folder / name);
  }
  launch.environment = launcher::flattened(variables);

  const std::optional<App> app = find_app(launch.command, home);
  if (app) start_app(*app, setting.folders, launch);
  const Surroundings surroundings{
      .home = home,
      .project = setting.folders.working,
      .runtime_folder = runtime_folder,
      .proxy_port = static_cast<std::uint16_t>(
          std::stoi(setting.proxy_url.substr(setting.proxy_url.rfind(':') + 1))),
      .loopback_ports = setting.profile.ports.loopback,
      .published_ports = setting.profile.ports.published,
      .denied_programs = denied_programs(setting.profile, variables["PATH"], runtime_folder),
      .app = app ? app->identifier : "",
      .layers = custom_layers(setting, launch),
      .resolve = resolved};
  const Profile profile = compile(launch, surroundings);
  // An app's frameworks ask the system for the home folder, whatever HOME says.
  if (!app) {
    sandbox::move_home(launch, runtime_folder / sandbox::kOwnHome, [&](const fs::path& path) {
      return profile.access_to(unaliased(path)) == Access::kNone;
    });
  }
  launch.files.push_back({kProfileFile, profile.text});
  return notes_on(profile, setting, launch, app.has_value());
}

}  // namespace stashbase::seatbelt
