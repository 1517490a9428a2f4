#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "profiles/folders.h"
#include "profiles/profile.h"

// Failures throw std::runtime_error with a message that gives the fix.
namespace stashbase::profiles {

// Which profile the user asked for.
struct Selection {
  enum class Search {
    kAuto,       // the repository, the user's configuration, then the built-ins
    kDirectory,  // the repository alone
    kGlobal,     // the user's configuration, then the built-ins
  };
  std::string name = "coding";
  Search search = Search::kAuto;
  std::filesystem::path policy_file;  // if set, nothing is searched for
  std::vector<std::string> layers;    // beside those that are always on or detected
  std::vector<std::string> skip_layers;
  bool detect_layers = true;
};

// A profile's text, read once: what is hashed, trusted and parsed is the same bytes.
struct ProfileText {
  std::string name;
  Source source = Source::kFile;
  std::filesystem::path file;  // absolute; empty for a built-in
  std::string text;
};

ProfileText find_profile(const Selection& selection, const Folders& folders);

// Finds, parses and adds the layers, for commands that only inspect.
Profile load_profile(const Selection& selection, const Folders& folders);

// The files that a name stands for, in the order of the search. They need not exist.
std::vector<std::filesystem::path> candidate_files(const Selection& selection,
                                                   const Folders& folders);

// Every profile that `search` can find, in the order of the search. Their texts are not read.
std::vector<ProfileText> available_profiles(Selection::Search search, const Folders& folders);

// The *.toml of a folder, if it exists, in order.
std::vector<std::filesystem::path> profiles_in(const std::filesystem::path& folder);

// The text of a profile or layer.
std::string read_text(const std::filesystem::path& file, const Folders& folders);

// A path for a message.
std::string shown(const std::filesystem::path& path, const Folders& folders);

}  // namespace stashbase::profiles
