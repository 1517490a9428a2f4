#include "launcher/project/tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <ctime>
#include <memory>

#include "launcher/run/trust_files.h"
#include "policy/text.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFolders = 1'000'000;
constexpr std::size_t kWorthSaving = 5000;
constexpr std::int64_t kSecond = 1'000'000'000;

std::int64_t nanoseconds(const timespec& time) { return time.tv_sec * kSecond + time.tv_nsec; }

// A second change within one tick of the file system's clock would leave the time as it is.
bool is_settled(const timespec& changed) {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  return nanoseconds(now) - nanoseconds(changed) >
         (changed.tv_nsec == 0 ? 2 * kSecond : kSecond / 50);
}

bool is_installed(std::string_view name) {
  return name == "node_modules" || name == "site-packages" || name == "__pycache__";
}

}  // namespace

bool holds_secrets(std::string_view name) {
  return name.starts_with('.') && (policy::equal_ignoring_case(name.substr(0, 4), ".env") ||
                                   policy::equal_ignoring_case(name, ".npmrc"));
}

bool is_closed(const fs::path& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && status.st_uid == geteuid() &&
         access(path.c_str(), S_ISDIR(status.st_mode) ? R_OK | X_OK : R_OK) != 0 && errno == EACCES;
}

const Tree::Listing* Tree::list(const std::string& folder, Finds& finds) {
  struct stat status {};
  if (lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode)) return nullptr;
  Listing& listing = listings_[folder];
  if (listing.changed == nanoseconds(status.st_ctim)) return &listing;
  listing = {};
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
  if (!stream || ((status.st_mode & S_IXUSR) == 0 && is_closed(folder))) {
    if (status.st_uid == geteuid()) finds.unreadable.emplace_back(folder);
    return nullptr;
  }
  if (is_settled(status.st_ctim)) listing.changed = nanoseconds(status.st_ctim);
  while (const dirent* entry = readdir(stream.get())) {
    ++entries_read_;
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    const bool is_folder =
        entry->d_type == DT_DIR ||
        (entry->d_type == DT_UNKNOWN && is_directory(fs::symlink_status(fs::path(folder) / name)));
    if (name == ".git" || (!is_folder && (name == "HEAD" || holds_secrets(name)))) {
      listing.files.append(name) += '/';
    } else if (is_folder) {
      listing.folders.append(name) += '/';
    }
  }
  return &listing;
}

Tree::Finds Tree::search(const fs::path& root, bool thorough) {
  Finds finds;
  std::vector<std::string> waiting{root.native()};
  for (std::size_t count = 0; !waiting.empty(); ++count) {
    if (count > kMostFolders) {
      throw std::runtime_error(fmt::format(
          "{} holds over {} folders, too many to search for secrets. Start in a project's folder.",
          policy::printable(root.native()), kMostFolders));
    }
    const std::string folder = std::move(waiting.back());
    waiting.pop_back();
    const Listing* listing = folder == "/proc" || folder == "/sys" ? nullptr : list(folder, finds);
    if (listing == nullptr) continue;
    for (std::string_view rest = listing->files; !rest.empty();) {
      const fs::path file = fs::path(folder) / policy::take_until(rest, '/');
      const auto has = [&](const char* name) { return access((folder + name).c_str(), F_OK) == 0; };
      if (is_closed(file)) {
        finds.unreadable.push_back(file);
      } else if (file.filename() == ".git") {
        finds.repositories.push_back(file);
      } else if (file.filename() != "HEAD") {
        finds.secret_files.push_back(file);
      } else if (has("/commondir") || (has("/objects") && has("/refs"))) {
        finds.repositories.emplace_back(folder);
      }
    }
    for (std::string_view rest = listing->folders; !rest.empty();) {
      const std::string_view name = policy::take_until(rest, '/');
      if (thorough || !is_installed(name)) {
        waiting.push_back(((folder == "/" ? "" : folder) + '/').append(name));
      }
    }
  }
  return finds;
}

// The file holds four texts for each folder, each ended by a zero byte.
void Tree::load(const fs::path& file) {
  const auto entry = trust::read_entry(file);
  if (!entry || entry->field("size") != std::to_string(entry->body.size())) return;
  for (std::string_view rest = entry->body; !rest.empty();) {
    const auto next = [&] { return std::string(policy::take_until(rest, '\0')); };
    Listing& listing = listings_.emplace_hint(listings_.end(), next(), Listing())->second;
    listing = {std::strtoll(next().c_str(), nullptr, 10), next(), next()};
  }
}

void Tree::save(const fs::path& file) const {
  if (entries_read_ < kWorthSaving) return;
  std::string body;
  for (const auto& [folder, listing] : listings_) {
    body += fmt::format("{1}{0}{2}{0}{3}{0}{4}{0}", '\0', folder, listing.changed, listing.folders,
                        listing.files);
  }
  trust::write_entry(file, {{{"size", std::to_string(body.size())}}, body});
}

}  // namespace stashbase::launcher::project
