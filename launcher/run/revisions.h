#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/folders.h"

// The earlier texts of each profile, by its path; docs/revisions.md gives the format. Failures
// throw std::runtime_error with the fix.
namespace stashbase::launcher::revisions {

inline constexpr std::string_view kUnknownAuthor = "unknown";
inline constexpr std::string_view kFirstSeen = "first seen";
inline constexpr std::string_view kHandEdit = "edited by hand";

struct Revision {
  std::uint32_t number = 0;  // from 1
  std::string time;          // RFC 3339 in UTC
  std::string author;        // the user's login name; "unknown" for a text that nobody accepted
  std::string cause;
  std::string fingerprint;
  // It may hold a password: show it through profiles::with_credentials_hidden() or compare().
  std::string text;
};

// Oldest first, without their texts and without those that are damaged.
std::vector<Revision> list(const profiles::Folders& folders, const std::filesystem::path& file);
Revision read(const profiles::Folders& folders, const std::filesystem::path& file,
              std::uint32_t number);
// One system call.
bool has_any(const profiles::Folders& folders, const std::filesystem::path& file);

enum class Author { kUser, kUnknown };
// Returns its number, which is the latest one's if that has the same text.
std::uint32_t record(const profiles::Folders& folders, const std::filesystem::path& file,
                     const std::string& text, std::string_view cause,
                     Author author = Author::kUser);

}  // namespace stashbase::launcher::revisions
