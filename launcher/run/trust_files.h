#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profiles/folders.h"
#include "proxy/net/descriptor.h"

// The files of the trust store, whose format docs/trust.md gives. Nothing here waits for a lock: a
// file appears whole or not at all. Failures throw std::runtime_error with the fix.
namespace stashbase::launcher::trust {

inline std::filesystem::path store(const profiles::Folders& folders) {
  return folders.state / "trust";
}

// The store's file about `profile`, in one of its folders.
std::filesystem::path entry_path(const profiles::Folders& folders, std::string_view folder,
                                 const std::filesystem::path& profile);

struct Entry {
  std::vector<std::pair<std::string, std::string>> fields;  // a name may repeat
  std::string body;

  // The first of that name, or an empty text.
  std::string field(std::string_view name) const;
};

// Nothing if the file is missing or damaged. Throws if a later release wrote it.
std::optional<Entry> read_entry(const std::filesystem::path& file, std::string_view kind = "trust");
// The file stays locked for as long as the result is kept. `replace` is as for write_whole().
proxy::Descriptor write_entry(const std::filesystem::path& file, const Entry& entry,
                              std::string_view kind = "trust", bool replace = true);
// Creates it, with its folders, if need be.
proxy::Descriptor open_to_append(const std::filesystem::path& file);
void append_line(const std::filesystem::path& file, std::string_view line);

// The entries of a folder, if it exists, without those that are being written.
std::vector<std::filesystem::path> entries_in(const std::filesystem::path& folder);

// Never waits, as opening a named pipe would.
proxy::Descriptor open_to_read(const std::filesystem::path& file);
// Nothing unless it is a readable regular file. Stops soon after `limit` bytes.
std::optional<std::string> read_regular(const proxy::Descriptor& file,
                                        std::size_t limit = std::string::npos);

// Replaces `file` in one step, or with `replace` false, returns nothing if that name is taken.
proxy::Descriptor write_whole(const std::filesystem::path& file, std::string_view text, int mode,
                              bool replace);

}  // namespace stashbase::launcher::trust
