#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/run/trust_times.h"
#include "profiles/folders.h"

// What the store knows of each profile, by its path.
namespace stashbase::launcher::trust {

// In place of a hash, for a file that is not there.
inline constexpr std::string_view kAbsent = "absent";

// The text that was last let through.
struct Record {
  std::filesystem::path file;
  std::string hash;
  bool trusted = false;  // otherwise it was only used, where no confirmation is needed
  Time time = 0;
  std::string text;
};

std::optional<Record> read_record(const profiles::Folders& folders,
                                  const std::filesystem::path& file);
std::vector<Record> all_records(const profiles::Folders& folders);
// Sets the record's time, and takes the profile's mark away.
void write_record(const profiles::Folders& folders, const Record& record);
// Returns whether there was one.
bool remove_record(const profiles::Folders& folders, const std::filesystem::path& file);

// Notes that `file` changed during a run in the folder `project`. Later edits do not undo that.
void mark(const profiles::Folders& folders, const std::filesystem::path& file,
          const std::string& hash_before, const std::filesystem::path& project);
// A mark holds until the file is trusted, is as it was before, or is part of a new checkout.
bool is_marked(const profiles::Folders& folders, const std::filesystem::path& file,
               std::string_view hash);
void unmark(const profiles::Folders& folders, const std::filesystem::path& file);

}  // namespace stashbase::launcher::trust
