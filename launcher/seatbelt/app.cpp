#include "launcher/seatbelt/app.h"

#include <fmt/format.h>

#include <boost/property_tree/xml_parser.hpp>
#include <map>
#include <sstream>

#include "launcher/program.h"
#include "launcher/run/trust_files.h"
#include "policy/text.h"

namespace stashbase::seatbelt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kConductor = "com.conductor.app";
constexpr std::size_t kMaxListBytes = std::size_t{4} << 20;

[[noreturn]] void refuse(const fs::path& path, std::string_view problem) {
  throw std::runtime_error(fmt::format("{}: {}.", policy::printable(path.native()), problem));
}

fs::path without_final_slash(const fs::path& path) {
  return path.has_filename() ? path : path.parent_path();
}

bool is_bundle(const fs::path& path) {
  return policy::equal_ignoring_case(without_final_slash(path).extension().native(), ".app");
}

fs::path installed(const std::string& name, const fs::path& home) {
  if (name.find('/') != std::string::npos) return name;
  const std::string file = is_bundle(name) ? name : name + ".app";
  for (const fs::path& folder : {home / "Applications", fs::path("/Applications")}) {
    if (std::error_code absent; fs::exists(folder / file, absent)) return folder / file;
  }
  refuse(file, "it is in neither /Applications nor ~/Applications. Give its path");
}

// The strings at the top of a property list.
std::map<std::string, std::string> read_property_list(const fs::path& file) {
  auto text = launcher::trust::read_regular(launcher::trust::open_to_read(file), kMaxListBytes);
  if (!text) refuse(file, "cannot be read. Give the path of an app");
  if (text->size() > kMaxListBytes) refuse(file, "is over 4 MiB");
  if (text->starts_with("bplist")) {
    auto converted = launcher::run_program(
        {.command = {"/usr/bin/plutil", "-convert", "xml1", "-o", "-", file}});
    if (!converted.failure.empty()) refuse(file, "is binary, and plutil " + converted.failure);
    text = std::move(converted.output);
  }
  namespace tree = boost::property_tree;
  std::map<std::string, std::string> values;
  try {
    tree::ptree document;
    std::istringstream stream(*text);
    tree::read_xml(stream, document, tree::xml_parser::no_comments);
    std::string key;
    for (const auto& [tag, element] : document.get_child("plist.dict")) {
      if (tag == "string") values[key] = policy::trimmed(element.data());
      key = tag == "key" ? element.data() : "";
    }
  } catch (const tree::ptree_error&) {
    refuse(file, "is no property list in UTF-8. Install the app again");
  }
  return values;
}

App read_bundle(const fs::path& bundle) {
  const fs::path list = bundle / "Contents/Info.plist";
  auto values = read_property_list(list);
  const std::string& identifier = values["CFBundleIdentifier"];
  const auto is_plain = [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || c == '.' || c == '-' || c == '_';
  };
  // The app may use services whose names start with its id: "com.apple" would be all of Apple's.
  if (!std::ranges::all_of(identifier, is_plain) || identifier.find('.') == std::string::npos ||
      (policy::lowered(identifier) + '.').starts_with("com.apple.")) {
    refuse(list, "CFBundleIdentifier must be like com.example.app, and not one of Apple's");
  }
  const std::string& name = values["CFBundleExecutable"];
  const fs::path program = bundle / "Contents/MacOS" / name;
  if (std::error_code absent;
      name.find('/') != std::string::npos || !fs::is_regular_file(program, absent)) {
    refuse(list, "CFBundleExecutable names no file in Contents/MacOS. Install the app again");
  }
  return {bundle, identifier, {program}};
}

}  // namespace

std::vector<std::string> App::modes() const {
  if (identifier == kConductor) return {"gui-app", "conductor-app"};
  return {"gui-app"};
}

std::optional<App> find_app(const std::vector<std::string>& command, const fs::path& home) {
  auto word = command.begin();
  const auto own_end = std::ranges::find(command, "--args");
  const bool opened = word != own_end && (*word == "open" || *word == "/usr/bin/open");
  if (opened) ++word;
  // Running the program itself always starts a new instance, and waits for it.
  while (opened && word != own_end && (*word == "-n" || *word == "-W")) ++word;
  const bool by_name = opened && word != own_end && *word == "-a";
  if (by_name) ++word;
  if (word == own_end || !(by_name || is_bundle(*word))) return std::nullopt;

  const fs::path bundle = by_name ? installed(*word, home) : fs::path(*word);
  App app = read_bundle(without_final_slash(fs::absolute(bundle).lexically_normal()));
  if (++word != own_end) refuse(*word, "the app's own arguments go after --args");
  if (own_end != command.end()) app.command.insert(app.command.end(), own_end + 1, command.end());
  return app;
}

}  // namespace stashbase::seatbelt
