#include "launcher/project/private_copy.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <thread>

#include "launcher/run/trust_files.h"
#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"

namespace stashbase::launcher::project {
namespace {

namespace fs = std::filesystem;
using proxy::Descriptor;

constexpr std::size_t kLargestSettings = std::size_t{64} << 20;
constexpr std::size_t kMostChanges = 2000;

// Keeps out other runs, and the file's own program: git locks with a file, Node with a folder.
class Lock {
 public:
  Lock(const fs::path& file, Format format)
      : folder_(trust::open_to_read(file.parent_path())), lock_(file.native() + ".lock") {
    for (int attempt = 0; attempt < 300; ++attempt) {
      if (flock(folder_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
        const int made = format == Format::kGit ? mknod(lock_.c_str(), S_IFREG | 0600, 0)
                                                : mkdir(lock_.c_str(), 0700);
        if (made == 0) return;
        if (errno != EEXIST) sandbox::check(made, "create", lock_);
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    throw std::runtime_error("another program holds " + lock_.native());
  }
  ~Lock() { static_cast<void>(std::remove(lock_.c_str())); }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;

 private:
  Descriptor folder_;
  fs::path lock_;
};

std::optional<std::string> value_in(const Keys& keys, const Key& key) {
  const auto found = keys.find(key);
  return found == keys.end() ? std::nullopt : std::optional(found->second);
}

Changes changes_between(const Keys& before, const Keys& after) {
  Changes changes;
  for (const Keys* keys : {&before, &after}) {
    for (const auto& [key, value] : *keys) {
      if (value_in(before, key) != value_in(after, key)) changes[key] = value_in(after, key);
    }
  }
  return changes;
}

// What is written as text must not be able to end its own line or string.
bool stays_one_setting(Format format, const Key& key, const std::optional<std::string>& value) {
  const auto plain = [](const std::string& text, const char* special) {
    return policy::printable(text) == text && text.find_first_of(special) == std::string::npos;
  };
  return format == Format::kJson ||
         (std::ranges::all_of(key, [&](const std::string& name) { return plain(name, "\"\\"); }) &&
          plain(value.value_or(""), "\n\\{["));
}

// `choose` gets the file's keys as they are under the lock.
void update(const fs::path& link, Format format,
            const std::function<Changes(const Keys&)>& choose) {
  const fs::path file = fs::weakly_canonical(link);
  const Lock lock(file, format);
  for (int attempt = 0; attempt < 5; ++attempt) {
    const auto text = read_settings(file);
    const auto status = sandbox::status_of(file);
    const auto keys = status && !text ? std::nullopt : read_keys(format, text.value_or(""));
    if (!keys) throw std::runtime_error("it is unreadable or malformed");
    const Changes changes = choose(*keys);
    if (changes.empty()) return;
    const auto changed = with_changes(format, text.value_or(""), changes);
    if (!changed) throw std::runtime_error("it would be malformed");
    if (read_settings(file) != text) continue;  // an editor takes no lock
    const Descriptor written = trust::write_whole(file, *changed, 0600, true);
    if (status && fchown(written.get(), status->st_uid, status->st_gid) == 0) {
      fchmod(written.get(), status->st_mode & 0777);
    }
    return;
  }
  throw std::runtime_error("another program keeps changing it");
}

}  // namespace

std::optional<std::string> read_settings(const fs::path& file) {
  auto text = trust::read_regular(trust::open_to_read(file), kLargestSettings);
  if (text && text->size() > kLargestSettings) {
    throw std::runtime_error(fmt::format("{} is over {} MiB, too large for settings. Move it away.",
                                         policy::printable(file.native()), kLargestSettings >> 20));
  }
  return text;
}

void PrivateCopy::hand_out() {
  if (const auto text = mixture.remembered ? read_settings(memory) : std::nullopt) {
    const Keys keys = read_keys(mixture.format, *text).value_or(Keys());
    given = with_changes(mixture.format, given, {keys.begin(), keys.end()}).value_or(given);
  }
  sandbox::write_file(copy, given);
}

std::vector<Key> PrivateCopy::merge_back() const {
  // The agent may have put a link to a hidden file in its place.
  const auto text = is_symlink(copy) ? std::nullopt : read_settings(copy);
  if (!text || text == given) return {};
  const auto before = read_keys(mixture.format, given);
  const auto after = read_keys(mixture.format, *text);
  if (!before || !after) throw std::runtime_error("the agent's copy is malformed");
  const Changes changes = changes_between(*before, *after);
  if (mixture.format != Format::kJson && changes.size() > kMostChanges) {
    throw std::runtime_error(fmt::format("the agent changed over {} keys", kMostChanges));
  }

  std::vector<Key> dropped;
  Changes to_remember;
  update(real, mixture.format, [&](const Keys& present) {
    Changes inert;
    dropped.clear();
    for (const auto& [key, value] : changes) {
      const bool plain = stays_one_setting(mixture.format, key, value);
      if (plain && mixture.remembered && mixture.remembered(key)) {
        to_remember[key] = value;
      } else if (!plain || !mixture.inert(key, value, present)) {
        dropped.push_back(key);
      } else if (value_in(present, key) == value_in(*before, key)) {
        inert[key] = value;
      }
    }
    return inert;
  });
  if (!to_remember.empty()) {
    create_directories(memory.parent_path());
    update(memory, mixture.format, [&](const Keys&) { return to_remember; });
  }
  return dropped;
}

}  // namespace stashbase::launcher::project
