#include "launcher/run/file_search.h"

#include <dirent.h>
#include <fmt/core.h>

#include <atomic>
#include <deque>
#include <filesystem>
#include <future>
#include <map>
#include <memory>
#include <set>
#include <stdexcept>
#include <thread>
#include <unordered_map>
#include <utility>

#include "policy/files.h"

namespace stashbase::launcher {
namespace {

namespace fs = std::filesystem;
using policy::FileMatcher;
using policy::FileRule;
using policy::lies_in;

constexpr std::size_t kMaxMatches = 10'000;
constexpr std::size_t kMaxEffort = 10'000'000;
// Nobody asked for a search that slows every start, so it ends after about 20 ms.
constexpr std::size_t kModestEffort = 40'000;
constexpr std::size_t kEffortOfFolder = 20;  // as against one for a name
constexpr std::size_t kFoldersAtOnce = 256;
constexpr std::size_t kFoldersForCore = 32;

std::string joined(const std::string& folder, const std::string& name) {
  return (folder == "/" ? "" : folder) + '/' + name;
}

bool is_kernel_folder(const std::string& path) {
  return lies_in(path, "/proc") || lies_in(path, "/sys") || lies_in(path, "/dev");
}

// Breadth first, so that a search that is cut short has seen the top of the project.
class Search {
 public:
  void add(const FileRule& rule) {
    const std::size_t index = patterns_.size();
    patterns_.push_back({&rule, FileMatcher(rule.pattern)});
    starts_[rule.pattern.base].push_back({index, patterns_.back().matcher.start()});
  }

  // The effort is checked after every `at_once` folders.
  void run(FoundFiles& found, std::size_t at_once) {
    found_ = &found;
    for (auto& [base, threads] : starts_) {
      std::error_code absent;
      std::string real = fs::canonical(base, absent);
      if (absent) continue;
      Folder folder{base, std::move(real), std::move(threads)};
      for (const Thread& thread : folder.threads) {
        Pattern& pattern = patterns_[thread.pattern];
        pattern.real_base = folder.real;
        if (pattern.matcher.matches_regex(base)) record(thread, folder.real);
      }
      queue_.push_back(std::move(folder));
    }
    while (!queue_.empty()) visit_first(std::min(queue_.size(), at_once));
  }

 private:
  struct Pattern {
    const FileRule* rule;
    FileMatcher matcher;
    std::string real_base;
    std::unordered_map<std::string, FileMatcher::Progress> visited;
  };
  struct Thread {
    std::size_t pattern;
    FileMatcher::Progress progress;
  };
  struct Folder {
    std::string path;  // as the pattern reached it
    std::string real;  // without links
    std::vector<Thread> threads;
    std::vector<std::pair<std::string, unsigned char>> entries;  // names and types
  };

  bool is_spent(const Thread& thread, const Folder& folder) {
    Pattern& pattern = patterns_[thread.pattern];
    if (pattern.rule->modest && effort_ > kModestEffort && folder.real != pattern.real_base) {
      found_->cut_short = true;
      return true;
    }
    if (effort_ > kMaxEffort) refuse(pattern, "would search millions of files");
    FileMatcher::Progress& seen = pattern.visited[folder.real];
    return (std::exchange(seen, seen | thread.progress) & thread.progress) == thread.progress;
  }

  // Returns whether the folder has to be read for that.
  bool choose_names(Folder& folder) {
    std::erase_if(folder.threads, [&](const Thread& thread) { return is_spent(thread, folder); });
    if (folder.threads.empty()) return false;
    effort_ += kEffortOfFolder;
    std::set<std::string> names;
    for (const Thread& thread : folder.threads) {
      const auto name = patterns_[thread.pattern].matcher.only_name(thread.progress);
      if (!name) return true;
      names.emplace(*name);
    }
    for (const std::string& name : names) folder.entries.emplace_back(name, DT_UNKNOWN);
    return false;
  }

  void visit_first(std::size_t count) {
    std::vector<Folder*> unread;
    for (std::size_t i = 0; i < count; ++i) {
      if (choose_names(queue_[i])) unread.push_back(&queue_[i]);
    }
    list_all(unread);
    for (const Folder* folder : unread) effort_ += folder->entries.size();
    for (; count > 0; --count, queue_.pop_front()) {
      const Folder& folder = queue_.front();
      for (const auto& [name, type] : folder.entries) consider(folder, name, type);
    }
  }

  // Nearly all of a large search is the kernel's reading of folders, which cores can share.
  static void list_all(const std::vector<Folder*>& folders) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t i = next++; i < folders.size(); i = next++) list(*folders[i]);
    };
    static const std::size_t kCores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(kCores, folders.size() / kFoldersForCore)) {
      others.push_back(std::async(std::launch::async | std::launch::deferred, work));
    }
    work();
    for (std::future<void>& other : others) other.get();
  }

  static void list(Folder& folder) {
    const auto close = [](DIR* open) { closedir(open); };
    const std::unique_ptr<DIR, decltype(close)> entries(opendir(folder.real.c_str()), close);
    while (const dirent* entry = entries ? readdir(entries.get()) : nullptr) {
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") folder.entries.emplace_back(name, entry->d_type);
    }
  }

  void consider(const Folder& folder, const std::string& name, unsigned char type) {
    Folder child;
    const auto resolve = [&] {
      if (!child.real.empty()) return true;
      std::error_code absent;
      child.real = joined(folder.real, name);
      if (type == DT_LNK || type == DT_UNKNOWN) child.real = fs::canonical(child.real, absent);
      return !absent && !is_kernel_folder(child.real);
    };
    std::vector<Thread> matches;
    for (const Thread& thread : folder.threads) {
      const FileMatcher& matcher = patterns_[thread.pattern].matcher;
      const Thread next{thread.pattern, matcher.step(thread.progress, name)};
      if (matcher.is_regex() ? matcher.matches_regex(joined(folder.path, name))
                             : matcher.is_match(next.progress)) {
        matches.push_back(next);
      } else if (next.progress != 0 && type != DT_REG) {
        child.threads.push_back(next);
      }
    }
    if ((matches.empty() && child.threads.empty()) || !resolve()) return;
    for (const Thread& match : matches) record(match, child.real, joined(folder.path, name));
    // A link to a folder above leads round in a circle, by way of everything beside it.
    if (child.threads.empty() || lies_in(folder.real, child.real)) return;
    child.path = joined(folder.path, name);
    queue_.push_back(std::move(child));
  }

  void record(const Thread& thread, const std::string& real, const std::string& path = {}) {
    const Pattern& pattern = patterns_[thread.pattern];
    const FileRule& rule = *pattern.rule;
    if (!recorded_.emplace(rule.effect, real).second) return;
    if (recorded_.size() > kMaxMatches) {
      refuse(pattern, fmt::format("brings the matches to more than {}", kMaxMatches));
    }
    found_->rules.push_back({rule.effect,
                             {.base = path.empty() ? rule.pattern.base : path},
                             rule.origin,
                             rule.note.empty() ? rule.pattern.to_string() : rule.note});
  }

  [[noreturn]] static void refuse(const Pattern& pattern, std::string_view problem) {
    throw std::runtime_error(policy::printable(
        fmt::format("{}: the pattern {} {}. Start it at a deeper folder, or name whole folders.",
                    pattern.rule->origin.to_string(), pattern.rule->pattern.to_string(), problem)));
  }

  std::vector<Pattern> patterns_;
  std::map<std::string, std::vector<Thread>> starts_;
  std::deque<Folder> queue_;
  std::set<std::pair<FileRule::Effect, std::string>> recorded_;
  std::size_t effort_ = 0;
  FoundFiles* found_ = nullptr;
};

}  // namespace

FoundFiles expand_patterns(std::span<const FileRule> rules) {
  FoundFiles found;
  // Apart, so that the user's patterns do not use up the effort of the modest ones.
  Search modest;
  Search thorough;
  for (const FileRule& rule : rules) {
    if (rule.pattern.kind == policy::FilePattern::Kind::kLiteral) {
      found.rules.push_back(rule);
    } else {
      (rule.modest ? modest : thorough).add(rule);
    }
  }
  thorough.run(found, kFoldersAtOnce);
  modest.run(found, 1);
  return found;
}

}  // namespace stashbase::launcher
