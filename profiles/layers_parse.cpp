#include "profiles/layers_parse.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "policy/files.h"
#include "profiles/parse_containment.h"
#include "profiles/parse_logins.h"
#include "profiles/parse_rules.h"

namespace stashbase::profiles {
namespace {

namespace fs = std::filesystem;
using Effect = policy::FileRule::Effect;

constexpr std::string_view kOriginPrefix = "layer ";
constexpr std::string_view kOnlyRestricts = "a layer can only restrict. Move this to a profile.";

std::vector<std::string> texts_in(Table& table, std::string_view key) {
  std::vector<std::string> texts;
  const auto list = table.take(key);
  for (const Value& element : list ? list->list() : std::vector<Value>()) {
    if (const auto text = element.text()) texts.emplace_back(*text);
  }
  return texts;
}

void parse_detect(Table& root, Layer& layer) {
  const auto list = root.take("detect");
  for (const Value& element : list ? list->list() : std::vector<Value>()) {
    std::string_view name = element.text().value_or("");
    if (name.ends_with('/')) name.remove_suffix(1);
    if (name.find('/') != std::string_view::npos) {
      element.report("expected a name or a glob at the top of the project, such as \"*.tf\".");
    } else if (!name.empty()) {
      layer.detect.emplace_back(name);
    }
  }
}

// A built-in's rules hold also where the XDG variables move their files to.
void add_moved_places(const Folders& folders, std::vector<policy::FileRule>& rules) {
  for (std::size_t i = 0, written = rules.size(); i < written; ++i) {
    rules[i].modest = true;
    const std::string base = rules[i].pattern.base;
    if (!base.starts_with(folders.home.native() + '/')) continue;
    const auto places = places_of('~' + base.substr(folders.home.native().size()), folders);
    if (places.size() == 1) continue;
    rules.push_back(rules[i]);
    rules.back().pattern.base = places.back();
  }
}

void parse_files(Table& table, const Folders& folders, Layer& layer) {
  for (const Effect effect : {Effect::kDenyRead, Effect::kDenyWrite}) {
    if (const auto list = table.take(name_of(effect))) {
      add_file_rules(*list, effect, folders, layer.files);
    }
  }
  if (!layer.launch_mode) {
    table.refuse({"read_only", "read_write"}, kOnlyRestricts);
  } else if (const auto list = table.take("read_write")) {
    add_file_rules(*list, Effect::kReadWrite, folders, layer.files);
  }
  if (layer.file.empty()) add_moved_places(folders, layer.files);
  const auto list = table.take("deny_read_variables");
  for (const Value& element : list ? list->list() : std::vector<Value>()) {
    std::string_view text = element.text().value_or("");
    if (text.starts_with('$')) text.remove_prefix(1);
    const std::string name(text.substr(0, text.find('/')));
    for (const fs::path& path : places_of('$' + std::string(text), folders)) {
      // Such a value holds no credential, and to hide it would leave nothing to work with.
      if (policy::lies_in(folders.working.native(), path.native()) ||
          policy::lies_in(folders.home.native(), path.native()) ||
          policy::lies_in(path.native(), "/dev") || path == "/tmp") {
        continue;
      }
      if (name == text) layer.credential_variables.push_back(name);
      layer.files.push_back({Effect::kDenyRead, {.base = path}, element.origin(), '$' + name});
    }
  }
  table.refuse_the_rest();
}

void parse_built_in_keys(Table& root, Layer& layer) {
  if (const auto value = root.take("launch_mode")) layer.launch_mode = value->boolean() == true;
  if (const auto table = root.section("arguments")) {
    for (const Value& entry : table->rest()) {
      layer.arguments.emplace_back(entry.name(), entry.text().value_or(""));
    }
  }
  auto home = root.section("home");
  if (!home) return;
  layer.home.toolchains = texts_in(*home, "toolchains");
  layer.home.settings = texts_in(*home, "settings");
  layer.home.caches = texts_in(*home, "caches");
  if (const auto seeds = home->section("seeds")) {
    for (const Value& entry : seeds->rest()) {
      for (const Value& marker : entry.list()) {
        layer.home.seeds.push_back({std::string(entry.name()), marker.scalar().value_or("")});
      }
    }
  }
  home->refuse_the_rest();
}

}  // namespace

void parse_layer(Layer& layer, const Folders& folders) {
  Document document(layer.file.empty() ? std::string(kOriginPrefix) + layer.name
                                       : folders.shortened(layer.file).string(),
                    layer.text);
  Table root = document.root();
  if (layer.file.empty()) parse_built_in_keys(root, layer);
  if (const auto value = root.take("summary")) layer.summary = value->text().value_or("");
  if (const auto value = root.take("always")) layer.always = value->boolean() == true;
  parse_detect(root, layer);
  if (const auto list = root.take("deny_hosts")) {
    layer.deny_hosts = RuleParser().hosts(*list, policy::Action::kDeny);
  }
  layer.read_only = parse_read_only(root);
  if (auto table = root.section("filesystem")) parse_files(*table, folders, layer);
  if (auto table = root.section("commands")) parse_commands(*table, layer.denied_commands);
  root.refuse({"egress_hosts", "presets", "network", "secrets", "guard", "workspace", "sandbox"},
              kOnlyRestricts);
  root.refuse_the_rest();
  document.finish();
  const std::string label = std::string(kOriginPrefix) + layer.name;
  for (auto& rule : layer.files) rule.origin.file = label;
  for (auto& rule : layer.deny_hosts) rule.origin.file = label;
  for (auto& entry : layer.read_only) entry.origin.file = label;
  for (auto& command : layer.denied_commands) command.origin.file = label;
}

std::string_view layer_of(const policy::Origin& origin) {
  // A profile's file may have such a name too, but a layer's name has no dot.
  const std::string_view file = origin.file;
  if (!file.starts_with(kOriginPrefix) || file.find_first_of("./") != std::string_view::npos)
    return {};
  return file.substr(kOriginPrefix.size());
}

std::vector<fs::path> places_of(std::string_view place, const Folders& folders) {
  constexpr std::pair<std::string_view, const char*> kMoved[] = {
      {"~/.config", "XDG_CONFIG_HOME"},
      {"~/.local/share", "XDG_DATA_HOME"},
      {"~/.local/state", "XDG_STATE_HOME"},
      {"~/.cache", "XDG_CACHE_HOME"}};
  std::vector<fs::path> places;
  if (place.starts_with('$')) {
    const std::string name(policy::take_until(place, '/').substr(1));
    const char* value = std::getenv(name.c_str());
    for (std::string_view list = value ? value : ""; !list.empty();) {
      const std::string_view entry = policy::take_until(list, ':');
      if (!entry.empty()) places.push_back(folders.absolute(fmt::format("{}/{}", entry, place)));
    }
    return places;
  }
  places.push_back(folders.absolute(place));
  for (const auto& [usual, variable] : kMoved) {
    const char* value = policy::lies_in(place, usual) ? std::getenv(variable) : nullptr;
    if (value == nullptr || value[0] != '/') continue;
    fs::path moved = folders.absolute(value + std::string(place.substr(usual.size())));
    if (moved != places.front()) places.push_back(std::move(moved));
  }
  return places;
}

}  // namespace stashbase::profiles
