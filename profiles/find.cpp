#include "profiles/find.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <set>
#include <stdexcept>

#include "profiles/embedded.h"
#include "profiles/layers.h"
#include "profiles/parse.h"
#include "profiles/spelling.h"

namespace stashbase::profiles {
namespace {

namespace fs = std::filesystem;
using Search = Selection::Search;

constexpr std::string_view kBuiltInFolder = "builtin/";

struct Place {
  Source source;
  fs::path folder;
};

std::vector<Place> places_of(Search search, const Folders& folders) {
  std::vector<Place> places;
  if (search != Search::kGlobal)
    places.push_back({Source::kDirectory, folders.directory_profiles()});
  if (search != Search::kDirectory) places.push_back({Source::kGlobal, folders.global_profiles()});
  return places;
}

void check_name(std::string_view name) {
  const bool is_path = name.find('/') != std::string_view::npos || name.ends_with(".toml");
  if (!is_path && !name.empty() && policy::printable(name) == name) return;
  throw std::runtime_error(fmt::format(
      "\"{}\" is not a profile's name. Give a name such as coding, or a file with --policy-file.",
      policy::printable(name)));
}

[[noreturn]] void throw_not_found(const Selection& selection, const Folders& folders) {
  std::set<std::string> names;
  for (const ProfileText& other : available_profiles(selection.search, folders)) {
    names.insert(other.name);
  }
  std::vector<std::string> tried;
  for (const fs::path& file : candidate_files(selection, folders)) {
    tried.push_back(shown(file, folders));
  }
  std::string fix =
      did_you_mean(selection.name, std::vector<std::string_view>(names.begin(), names.end()));
  if (fix.empty() && !names.empty()) {
    fix = policy::printable(fmt::format("Create it with `stashbase agent init`, or use one of: {}.",
                                        fmt::join(names, ", ")));
  }
  throw std::runtime_error(fmt::format(
      "no profile named \"{}\": there is no {}. {}", selection.name, fmt::join(tried, " and no "),
      fix.empty() ? "Create it with `stashbase agent init`." : fix));
}

}  // namespace

std::string read_text(const fs::path& file, const Folders& folders) {
  std::ifstream stream(file, std::ios::binary);
  std::string text;
  std::array<char, 16384> block;
  while (stream && text.size() <= kMaxProfileBytes) {
    stream.read(block.data(), block.size());
    text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (text.size() > kMaxProfileBytes) {
    throw std::runtime_error(
        fmt::format("{} is larger than a profile may be ({} MiB). Check that it is the right file.",
                    shown(file, folders), kMaxProfileBytes >> 20));
  }
  if (!stream.eof()) {
    const char* cause = std::strerror(errno);
    throw std::runtime_error(
        fmt::format("cannot read the profile {}: {}. Check its path and permissions.",
                    shown(file, folders), cause));
  }
  return text;
}

ProfileText find_profile(const Selection& selection, const Folders& folders) {
  if (!selection.policy_file.empty()) {
    const fs::path file = folders.absolute(selection.policy_file.native());
    return {selection.name, Source::kFile, file, read_text(file, folders)};
  }
  check_name(selection.name);
  const std::string file_name = selection.name + ".toml";
  for (const Place& place : places_of(selection.search, folders)) {
    const fs::path file = place.folder / file_name;
    // One that is there but unreadable is an error: the next in line may allow more.
    std::error_code error;
    if (fs::symlink_status(file, error).type() == fs::file_type::not_found) continue;
    if (fs::is_other(fs::status(file, error))) {
      throw std::runtime_error(shown(file, folders) +
                               " is not a regular file. Replace it with one.");
    }
    return {selection.name, place.source, file, read_text(file, folders)};
  }
  for (const EmbeddedFile& file : embedded_files()) {
    if (selection.search != Search::kDirectory &&
        file.name == std::string(kBuiltInFolder) + file_name) {
      return {selection.name, Source::kBuiltIn, {}, std::string(file.text)};
    }
  }
  throw_not_found(selection, folders);
}

Profile load_profile(const Selection& selection, const Folders& folders) {
  Profile profile = parse_profile(find_profile(selection, folders), folders);
  add_layers(selection, folders, profile);
  return profile;
}

std::vector<fs::path> candidate_files(const Selection& selection, const Folders& folders) {
  if (!selection.policy_file.empty()) return {folders.absolute(selection.policy_file.native())};
  check_name(selection.name);
  std::vector<fs::path> files;
  for (const Place& place : places_of(selection.search, folders)) {
    files.push_back(place.folder / (selection.name + ".toml"));
  }
  return files;
}

std::vector<ProfileText> available_profiles(Search search, const Folders& folders) {
  std::vector<ProfileText> found;
  for (const Place& place : places_of(search, folders)) {
    for (const fs::path& file : profiles_in(place.folder)) {
      found.push_back({file.stem(), place.source, file});
    }
  }
  for (const EmbeddedFile& file : embedded_files()) {
    if (search != Search::kDirectory && file.name.starts_with(kBuiltInFolder)) {
      found.push_back({fs::path(file.name).stem(), Source::kBuiltIn});
    }
  }
  return found;
}

std::vector<fs::path> profiles_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code unreadable;
  for (const fs::path& file : fs::directory_iterator(folder, unreadable)) {
    if (file.extension() == ".toml") files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

std::string shown(const fs::path& path, const Folders& folders) {
  return policy::printable(folders.shortened(path).native());
}

}  // namespace stashbase::profiles
