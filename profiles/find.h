#pragma once

#include <filesystem>
#include <string>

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
};

// A profile's text, read once: what is hashed, trusted and parsed is the same bytes.
struct ProfileText {
  std::string name;
  Source source = Source::kFile;
  std::filesystem::path file;  // absolute; empty for a built-in
  std::string text;
};

ProfileText find_profile(const Selection& selection, const Folders& folders);

// Finds and parses, for commands that only inspect.
Profile load_profile(const Selection& selection, const Folders& folders);

// Finds and parses, for a run. A repository's profile can aim secrets, so it is refused unless
// the user asked for it by --profile-source directory or --policy-file.
Profile load_trusted_profile(const Selection& selection, const Folders& folders);

}  // namespace stashbase::profiles
