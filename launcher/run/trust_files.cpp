#include "launcher/run/trust_files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <system_error>

#include "launcher/writing.h"
#include "policy/text.h"
#include "profiles/digest.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher::trust {
namespace {

namespace fs = std::filesystem;
using proxy::Descriptor;

constexpr std::string_view kVersion = "1";

[[noreturn]] void throw_unwritable(const fs::path& file, const std::error_code& cause) {
  throw std::runtime_error(fmt::format(
      "cannot write the trust store in {}: {}. Make that folder writable, or set XDG_STATE_HOME "
      "to one that is.",
      policy::printable(file.parent_path().native()), cause.message()));
}

std::error_code last_error() { return {errno, std::generic_category()}; }

void make_private_folder(const fs::path& folder) {
  if (mkdir(folder.c_str(), 0700) == 0 || errno != ENOENT) return;
  make_private_folder(folder.parent_path());
  mkdir(folder.c_str(), 0700);
}

}  // namespace

fs::path entry_path(const profiles::Folders& folders, std::string_view folder,
                    const fs::path& profile) {
  return store(folders) / folder / profiles::sha256(profile.native());
}

std::string Entry::field(std::string_view name) const {
  const auto found = std::ranges::find(fields, name, &std::pair<std::string, std::string>::first);
  return found == fields.end() ? "" : found->second;
}

Descriptor open_to_read(const fs::path& file) {
  return Descriptor(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
}

std::optional<std::string> read_regular(const Descriptor& file, std::size_t limit) {
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  std::string text;
  std::array<char, 16384> block;
  while (text.size() <= limit) {
    const ssize_t size = TEMP_FAILURE_RETRY(read(file.get(), block.data(), block.size()));
    if (size < 0) return std::nullopt;
    if (size == 0) break;
    text.append(block.data(), static_cast<std::size_t>(size));
  }
  return text;
}

std::optional<Entry> read_entry(const fs::path& file, std::string_view kind) {
  const std::string format = fmt::format("stashbase-{} ", kind);
  const auto text = read_regular(open_to_read(file));
  if (!text || !text->starts_with(format)) return std::nullopt;
  std::string_view rest = *text;
  if (policy::take_until(rest, '\n').substr(format.size()) != kVersion) {
    throw std::runtime_error(policy::printable(file.native()) +
                             " was written by a later release of stashbase. Use that release.");
  }
  Entry entry;
  for (std::string_view line; !(line = policy::take_until(rest, '\n')).empty();) {
    const std::string_view name = policy::take_until(line, ' ');
    entry.fields.emplace_back(name, policy::percent_decoded(line));
  }
  entry.body = rest;
  return entry;
}

Descriptor write_whole(const fs::path& file, std::string_view text, int mode, bool replace) {
  const fs::path draft = file.parent_path() / ('.' + proxy::random_hex(8));
  Descriptor written(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  if (written && flock(written.get(), LOCK_EX | LOCK_NB) == 0 && write_all(written.get(), text) &&
      (replace
           ? std::rename(draft.c_str(), file.c_str())
           : renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, file.c_str(), RENAME_NOREPLACE)) == 0) {
    return written;
  }
  std::error_code cause = last_error();
  // NFS and some FUSE file systems know no RENAME_NOREPLACE.
  if (!replace && cause == std::errc::invalid_argument) fs::create_hard_link(draft, file, cause);
  unlink(draft.c_str());
  if (!cause) return written;
  if (cause == std::errc::file_exists) return {};
  throw std::system_error(cause, "cannot write " + policy::printable(file.native()));
}

Descriptor write_entry(const fs::path& file, const Entry& entry, std::string_view kind,
                       bool replace) {
  std::string text = fmt::format("stashbase-{} {}\n", kind, kVersion);
  for (const auto& [name, value] : entry.fields) {
    text += name + ' ';
    for (const char c : value) text += c == '%' ? "%25" : c == '\n' ? "%0A" : std::string(1, c);
    text += '\n';
  }
  text += '\n' + entry.body;
  make_private_folder(file.parent_path());
  try {
    return write_whole(file, text, 0600, replace);
  } catch (const std::system_error& error) {
    throw_unwritable(file, error.code());
  }
}

Descriptor open_to_append(const fs::path& file) {
  make_private_folder(file.parent_path());
  Descriptor opened(open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  if (!opened) throw_unwritable(file, last_error());
  return opened;
}

void append_line(const fs::path& file, std::string_view line) {
  const Descriptor log = open_to_append(file);
  // The line end comes first, so that a line that a full disk cut short spoils no other.
  if (!write_all(log.get(), fmt::format("\n{}", line))) throw_unwritable(file, last_error());
}

std::vector<fs::path> entries_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code missing;
  for (const fs::path& file : fs::directory_iterator(folder, missing)) {
    if (!file.filename().native().starts_with('.')) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace stashbase::launcher::trust
