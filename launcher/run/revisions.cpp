#include "launcher/run/revisions.h"

#include <fmt/chrono.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>
#include <optional>
#include <stdexcept>

#include "launcher/run/trust_files.h"
#include "profiles/digest.h"
#include "profiles/find.h"

namespace stashbase::launcher::revisions {
namespace {

namespace fs = std::filesystem;
using profiles::Folders;

constexpr std::string_view kKind = "revision";
constexpr std::size_t kMostKept = 1000;

fs::path folder_of(const Folders& folders, const fs::path& file) {
  return folders.revisions() / profiles::sha256(file.native());
}

std::vector<std::uint32_t> numbers_in(const fs::path& folder) {
  std::vector<std::uint32_t> numbers;
  for (const fs::path& stored : trust::entries_in(folder)) {
    const std::string name = stored.filename();
    std::uint32_t number = 0;
    std::from_chars(name.data(), name.data() + name.size(), number);
    if (name == std::to_string(number)) numbers.push_back(number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

std::optional<Revision> revision_in(const fs::path& folder, std::uint32_t number) {
  auto entry = trust::read_entry(folder / std::to_string(number), kKind);
  if (!entry || entry->field("sha256") != profiles::sha256(entry->body)) return std::nullopt;
  return Revision{number,
                  entry->field("time"),
                  entry->field("author"),
                  entry->field("cause"),
                  entry->field("sha256"),
                  std::move(entry->body)};
}

std::string user_name() {
  passwd user{};
  passwd* found = nullptr;
  std::array<char, 4096> buffer;
  getpwuid_r(getuid(), &user, buffer.data(), buffer.size(), &found);
  return found != nullptr ? found->pw_name : fmt::format("uid {}", getuid());
}

}  // namespace

std::vector<Revision> list(const Folders& folders, const fs::path& file) {
  const fs::path folder = folder_of(folders, file);
  std::vector<Revision> all;
  for (const std::uint32_t number : numbers_in(folder)) {
    auto revision = revision_in(folder, number);
    if (!revision) continue;
    std::string().swap(revision->text);
    all.push_back(std::move(*revision));
  }
  return all;
}

Revision read(const Folders& folders, const fs::path& file, std::uint32_t number) {
  const fs::path folder = folder_of(folders, file);
  if (auto revision = revision_in(folder, number)) return std::move(*revision);
  std::error_code absent;
  throw std::runtime_error(fmt::format(
      "revision {} of {} {}. `stashbase agent policy history` lists those that there are.", number,
      profiles::shown(file, folders),
      fs::exists(folder / std::to_string(number), absent) ? "is damaged" : "does not exist"));
}

bool has_any(const Folders& folders, const fs::path& file) {
  return access(folder_of(folders, file).c_str(), F_OK) == 0;
}

std::uint32_t record(const Folders& folders, const fs::path& file, const std::string& text,
                     std::string_view cause, Author author) {
  const fs::path folder = folder_of(folders, file);
  trust::Entry entry{.body = text};
  entry.fields = {{"file", file},
                  {"time", fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))},
                  {"author", author == Author::kUser ? user_name() : std::string(kUnknownAuthor)},
                  {"cause", std::string(cause)},
                  {"sha256", profiles::sha256(text)}};
  const std::vector<std::uint32_t> numbers = numbers_in(folder);
  std::uint32_t latest = numbers.empty() ? 0 : numbers.back();
  // Another process may take a number first.
  do {
    const auto last = revision_in(folder, latest);
    if (last && last->text == text) return latest;
  } while (!trust::write_entry(folder / std::to_string(++latest), entry, kKind, false));
  for (std::size_t i = 0; i + kMostKept <= numbers.size(); ++i) {
    unlink((folder / std::to_string(numbers[i])).c_str());
  }
  return latest;
}

}  // namespace stashbase::launcher::revisions
