#include "profiles/layers.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <stdexcept>

#include "profiles/embedded.h"
#include "profiles/kube_rules.h"
#include "profiles/layers_parse.h"
#include "profiles/spelling.h"

namespace stashbase::profiles {
namespace {

namespace fs = std::filesystem;
using Cause = LayerUse::Cause;

#ifdef __APPLE__
constexpr bool kOnMacOs = true;
#else
constexpr bool kOnMacOs = false;
#endif

bool is_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || c == '-' || c == '_';
  });
}

// Not parsed yet.
std::vector<Layer> built_in_layers() {
  std::vector<Layer> layers;
  std::ptrdiff_t foremost = 0;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.name.starts_with("layers/")) continue;
    const std::string name = fs::path(file.name).stem();
    const auto place =
        name == "base" || name == "secrets" ? layers.begin() + foremost++ : layers.end();
    layers.insert(place, {.name = name, .text = std::string(file.text)});
  }
  return layers;
}

std::vector<Layer> all_layers(const Folders& folders) {
  std::vector<Layer> layers = built_in_layers();
  for (const fs::path& file : profiles_in(folders.layers())) {
    const std::string name = policy::lowered(file.stem().native());
    if (name.starts_with('.')) continue;  // an editor's lock or backup
    if (!is_name(name) || std::ranges::count(layers, name, &Layer::name) > 0) {
      throw std::runtime_error(fmt::format(
          "{}: a layer needs a name that no other has, of letters, digits, - and _. Rename it.",
          shown(file, folders)));
    }
    std::error_code unreadable;
    if (fs::is_other(fs::status(file, unreadable))) {
      throw std::runtime_error(shown(file, folders) + " is not a regular file. Remove it.");
    }
    layers.push_back({.name = name, .file = file, .text = read_text(file, folders)});
  }
  if (!kOnMacOs) return layers;
  // The Seatbelt back end reads these by their names.
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator(folders.layers(), absent)) {
    const std::string name = policy::lowered(file.stem().native());
    if (file.extension() == ".sb" && std::ranges::count(layers, name, &Layer::name) == 0) {
      layers.push_back({.name = name, .file = file});
    }
  }
  return layers;
}

[[noreturn]] void throw_unknown(const std::string& name, const std::vector<Layer>& layers,
                                const Folders& folders) {
  const std::string stem = fs::path(name).stem();
  const std::string wanted = shown(folders.layers() / (stem + ".toml"), folders);
  for (const fs::path& folder :
       {folders.layers(), folders.config.parent_path() / "blastshield" / "profiles"}) {
    std::error_code absent;
    if (!name.ends_with(".sb") && !fs::exists(folder / (stem + ".sb"), absent)) continue;
    throw std::runtime_error(fmt::format(
        "the layer {}.sb is written for macOS's Seatbelt, which cannot be enforced here. List its "
        "paths under [filesystem] deny_read and deny_write in {}, and use -p {}.",
        policy::printable(stem), wanted, policy::printable(stem)));
  }
  std::vector<std::string_view> names;
  names.reserve(layers.size());
  for (const Layer& layer : layers) names.emplace_back(layer.name);
  const std::string hint = did_you_mean(stem, names);
  throw std::runtime_error(fmt::format(
      "no layer named \"{}\". {} `stashbase agent layers list` names them all; a profile is "
      "chosen with --profile.",
      policy::printable(name), hint.empty() ? "Write your own as " + wanted + '.' : hint));
}

std::size_t index_of(std::string_view typed, const std::vector<Layer>& layers,
                     const Folders& folders) {
  const std::string name(policy::trimmed(typed));
  const auto found = std::ranges::find(layers, policy::lowered(name), &Layer::name);
  if (found == layers.end()) throw_unknown(name, layers, folders);
  return static_cast<std::size_t>(found - layers.begin());
}

std::string marker_of(const Layer& layer, const fs::path& project) {
  std::error_code error;
  for (const std::string& name : layer.detect) {
    if (name.find_first_of("*?") == std::string::npos) {
      if (fs::exists(project / name, error)) return name;
      continue;
    }
    for (const fs::path& entry : fs::directory_iterator(project, error)) {
      if (fnmatch(name.c_str(), entry.filename().c_str(), 0) == 0) return entry.filename();
    }
  }
  return {};
}

}  // namespace

Layer find_layer(std::string_view name, const Folders& folders) {
  std::vector<Layer> layers = built_in_layers();
  if (std::ranges::count(layers, name, &Layer::name) == 0) layers = all_layers(folders);
  Layer layer = std::move(layers[index_of(name, layers, folders)]);
  parse_layer(layer, folders);
  return layer;
}

std::vector<std::string> layer_names(const Folders& folders) {
  std::vector<std::string> names;
  for (Layer& layer : all_layers(folders)) names.push_back(std::move(layer.name));
  return names;
}

std::vector<LayerUse> survey_layers(const Selection& selection, const Profile& profile,
                                    const Folders& folders) {
  std::vector<Layer> layers = all_layers(folders);
  std::vector<LayerUse> uses(layers.size());
  for (const auto* names : {&profile.skip_layers, &selection.skip_layers}) {
    for (const std::string& name : *names) {
      uses[index_of(name, layers, folders)].cause = Cause::kSkipped;
    }
  }
  for (const std::string& name : selection.layers) {
    uses[index_of(name, layers, folders)].cause = Cause::kNamed;
  }
  for (std::size_t i = 0; i < uses.size(); ++i) {
    auto& [layer, cause, marker] = uses[i];
    layer = std::move(layers[i]);
    parse_layer(layer, folders);
    if (layer.always && cause == Cause::kSkipped) {
      throw std::runtime_error(fmt::format(
          "the layer {} is always on, and cannot be skipped. [filesystem] read_only and read_write "
          "show the agent more.",
          layer.name));
    }
    if (layer.launch_mode && cause == Cause::kNamed && !kOnMacOs) {
      throw std::runtime_error(fmt::format(
          "{} is a launch mode for applications on macOS. Leave it out; [filesystem] read_write "
          "opens further folders.",
          layer.name));
    }
    if (layer.always) cause = Cause::kAlways;
    if (cause != Cause::kNone || !selection.detect_layers) continue;
    marker = marker_of(layer, folders.working);
    if (!marker.empty()) cause = Cause::kDetected;
  }
  return uses;
}

void add_layers_without_kubeconfig(const Selection& selection, const Folders& folders,
                                   Profile& profile) {
  const auto append = [](auto& from, auto& to) { std::ranges::move(from, std::back_inserter(to)); };
  for (LayerUse& use : survey_layers(selection, profile, folders)) {
    Layer& layer = use.layer;
    // It may be a link to a file that lies elsewhere, even in the project.
    if (!layer.file.empty()) {
      profile.files.push_back({policy::FileRule::Effect::kDenyWrite,
                               {.base = layer.file},
                               {.file = "layer base"},
                               "a layer of yours"});
    }
    if (!use.is_active()) continue;
    profile.layers.push_back(layer.name);
    append(layer.files, profile.files);
    append(layer.deny_hosts, profile.rules.deny_hosts);
    append(layer.read_only, profile.rules.read_only);
    append(layer.denied_commands, profile.denied_commands);
    append(layer.credential_variables, profile.credential_variables);
    append(layer.arguments, profile.arguments);
  }
}

void add_layers(const Selection& selection, const Folders& folders, Profile& profile) {
  add_layers_without_kubeconfig(selection, folders, profile);
  kube::add_rules(folders, profile);
}

}  // namespace stashbase::profiles
