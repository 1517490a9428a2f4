// Turns the view of the files into what the sandbox takes.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "launcher/cli/terminal.h"
#include "launcher/program.h"
#include "launcher/run/file_view.h"
#include "policy/files.h"
#include "profiles/digest.h"
#include "profiles/layers.h"

namespace stashbase::launcher {
namespace {

namespace fs = std::filesystem;
using policy::FileRule;
using Effect = FileRule::Effect;
using Kind = sandbox::Area::Kind;

// A name for a path that is safe as a folder's, and that a person can tell from the others.
std::string label_of(const fs::path& path) {
  constexpr std::size_t kReadable = 40;
  constexpr std::size_t kDigits = 20;
  std::string name = path.filename().native().substr(0, kReadable);
  std::erase_if(name, [](char c) { return !policy::is_letter(c) && !policy::is_digit(c); });
  return name + '-' + profiles::sha256(path.native()).substr(0, kDigits);
}

// Empty if it cannot be made: the run then has caches that last no longer than it does.
fs::path cache_for(const FileRule& rule, const Setting& setting) {
  const fs::path& project =
      setting.profile.working.empty() ? setting.folders.working : setting.profile.working;
  const fs::path folder =
      setting.folders.cache / label_of(project) /
      (label_of(rule.pattern.base) + (rule.effect == Effect::kPrivate ? "" : "-changes"));
  std::error_code error;
  if (fs::create_directories(folder, error)) {
    fs::permissions(setting.folders.cache, fs::perms::owner_all, error);
  }
  return error ? fs::path() : folder;
}

void add_rule(const FileRule& rule, const Setting& setting, sandbox::Launch& launch) {
  const fs::path path = rule.pattern.base;
  const fs::path cache = rule.origin.key == kCacheKey ? cache_for(rule, setting) : fs::path();
  switch (rule.effect) {
    case Effect::kReadOnly:
      return launch.areas.push_back({Kind::kReadOnly, path});
    case Effect::kReadWrite:
      return launch.areas.push_back({Kind::kReadWrite, path});
    case Effect::kPrivate:
      return launch.areas.push_back({cache.empty() ? Kind::kEmpty : Kind::kPrivate, path, cache});
    case Effect::kCopyOnWrite:
      return launch.areas.push_back({Kind::kCopyOnWrite, path, cache});
    case Effect::kDenyRead:
      return launch.hidden.push_back(path);
    case Effect::kDenyWrite:
      return (rule.origin.key == kReservedKey ? launch.reserved : launch.read_only).push_back(path);
  }
}

// A tool that fails on such a file cannot say why, so the user hears beforehand.
void announce_layers(const FileView& view, const profiles::Folders& folders) {
  constexpr std::size_t kMostNamed = 3;
  std::map<std::string_view, std::set<std::string>> by_layer;
  for (const FileRule& rule : view.rules) {
    const std::string_view layer = profiles::layer_of(rule.origin);
    std::error_code absent;
    if (!layer.empty() && layer != "base" && layer != "secrets" &&
        policy::lies_in(rule.pattern.base, folders.working.native()) &&
        fs::exists(rule.pattern.base, absent)) {
      by_layer[layer].insert(shown(rule.pattern.base, folders));
    }
  }
  for (const auto& [layer, files] : by_layer) {
    std::vector<std::string> names(files.begin(), files.end());
    names.resize(std::min(names.size(), kMostNamed));
    cli::note(fmt::format(
        "the layer {0} protects {1}{2}. To lift that: --skip-layer {0}", layer,
        fmt::join(names, ", "),
        files.size() > kMostNamed ? fmt::format(" and {} more", files.size() - kMostNamed) : ""));
  }
}

}  // namespace

void plan_files(const Setting& setting, sandbox::Launch& launch, Variables& variables) {
  if (setting.containment == sandbox::Containment::kNone) return;
  const profiles::Profile& profile = setting.profile;
  const auto path = variables.find("PATH");
  const FileView view =
      view_files(profile, setting.folders, find_program(launch.command.front()).lexically_normal(),
                 path == variables.end() ? std::string_view() : path->second);
  for (const FileRule& rule : view.rules) add_rule(rule, setting, launch);
  for (const std::string& warning : view.warnings) cli::warn(warning);
  announce_layers(view, setting.folders);
  // A tool fails on a file that it cannot read, and gets by without one.
  for (const std::string& name : profile.credential_variables) {
    const char* inherited = std::getenv(name.c_str());
    const auto found = variables.find(name);
    if (inherited && found != variables.end() && found->second == inherited) {
      variables.erase(found);
    }
  }
  for (const auto& [name, words] : profile.arguments) {
    std::string& value = variables[name];
    value += (value.empty() ? "" : " ") + words;
  }
}

}  // namespace stashbase::launcher
