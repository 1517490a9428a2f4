#include "launcher/run/trust_runs.h"

#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <limits>
#include <set>

#include "launcher/run/trust_files.h"
#include "launcher/run/trust_records.h"
#include "policy/text.h"
#include "profiles/digest.h"
#include "profiles/parse.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher::trust {
namespace {

namespace fs = std::filesystem;
using profiles::Folders;

fs::path going_folder(const Folders& folders) { return store(folders) / "running"; }
fs::path past_file(const Folders& folders) { return store(folders) / "runs-1"; }

std::string hash_of(const fs::path& file) {
  const auto text = read_regular(open_to_read(file), profiles::kMaxProfileBytes);
  return text ? profiles::sha256(*text) : std::string(kAbsent);
}

std::set<fs::path> watched_files(const Run& run) {
  std::set<fs::path> files;
  for (const auto& [file, hash] : run.hashes) files.insert(file);
  for (const fs::path& folder : run.profile_folders) {
    for (fs::path& file : profiles::profiles_in(folder)) files.insert(std::move(file));
  }
  return files;
}

// The hash that `file` had when `run` began, if the run watches it and it has changed unseen.
std::optional<std::string> hash_before_change(const Folders& folders, const Run& run,
                                              const fs::path& file, std::string_view hash) {
  const auto known = run.hashes.find(file);
  if (known == run.hashes.end() &&
      (file.extension() != ".toml" ||
       std::ranges::count(run.profile_folders, file.parent_path()) == 0)) {
    return std::nullopt;
  }
  std::string before = known == run.hashes.end() ? std::string(kAbsent) : known->second;
  if (before == hash) return std::nullopt;
  const auto record = read_record(folders, file);
  if (record && record->hash == hash && record->time > run.period.after) return std::nullopt;
  return before;
}

// Repeating it does no harm, so two processes may finish the same killed run.
std::vector<fs::path> finish_run(const Folders& folders, const Run& run, const fs::path& stored,
                                 const proxy::Descriptor& opened) {
  const Time end = file_clock(opened);
  std::vector<fs::path> changed;
  for (const fs::path& file : watched_files(run)) {
    if (const auto before = hash_before_change(folders, run, file, hash_of(file))) {
      mark(folders, file, *before, run.project);
      changed.push_back(file);
    }
  }
  append_line(past_file(folders),
              fmt::format("{} {} {}", run.period.after, end, run.period.folders));
  unlink(stored.c_str());
  wait_past(end, opened);
  return changed;
}

Entry entry_of(const Run& run) {
  Entry entry{{{"start", std::to_string(run.period.after)},
               {"tokens", run.period.folders},
               {"project", run.project}}};
  for (const fs::path& folder : run.profile_folders) entry.fields.emplace_back("folder", folder);
  for (const auto& [file, hash] : run.hashes) {
    entry.fields.emplace_back("profile", hash + ' ' + file.native());
  }
  return entry;
}

Run run_in(const Entry& entry) {
  Run run{.period = {time_in(entry.field("start")), std::numeric_limits<Time>::max(),
                     entry.field("tokens")},
          .project = entry.field("project")};
  for (const auto& [name, value] : entry.fields) {
    if (name == "folder") run.profile_folders.emplace_back(value);
    if (name != "profile") continue;
    std::string_view file = value;
    const std::string_view hash = policy::take_until(file, ' ');
    run.hashes.emplace(file, hash);
  }
  return run;
}

std::string tokens_above(const std::vector<fs::path>& places) {
  std::set<fs::path> folders;
  for (fs::path place : places) {
    for (; place.has_relative_path(); place = place.parent_path()) folders.insert(place);
  }
  std::vector<std::string> tokens;
  for (const fs::path& folder : folders) {
    if (std::string token = folder_token(folder); !token.empty()) tokens.push_back(token);
  }
  return fmt::to_string(fmt::join(tokens, " "));
}

}  // namespace

OwnRun::OwnRun(const Folders& folders, const profiles::ProfileText& profile)
    : folders_(folders),
      run_{.project = folders.working,
           .profile_folders = {folders.directory_profiles(), folders.global_profiles()}} {
  run_.period.after = file_clock(open_to_append(past_file(folders)));
  std::vector<fs::path> places = run_.profile_folders;
  std::error_code unreadable;
  if (!profile.file.native().starts_with("/dev/") &&
      fs::is_regular_file(profile.file, unreadable)) {
    run_.hashes[profile.file] = profiles::sha256(profile.text);
    places.push_back(profile.file.parent_path());
  }
  for (const fs::path& file : watched_files(run_)) {
    if (!run_.hashes.contains(file)) run_.hashes[file] = hash_of(file);
  }
  run_.period.folders = tokens_above(places);
  stored_ = going_folder(folders) / proxy::random_hex(8);
  lock_ = write_entry(stored_, entry_of(run_));
}

void OwnRun::start() const { wait_past(run_.period.after, lock_); }

std::vector<fs::path> OwnRun::finish() const { return finish_run(folders_, run_, stored_, lock_); }

History::History(const Folders& folders) : folders_(folders) {
  for (const fs::path& stored : entries_in(going_folder(folders))) {
    const proxy::Descriptor opened = open_to_read(stored);
    const bool abandoned = opened && flock(opened.get(), LOCK_SH | LOCK_NB) == 0;
    // Read after the lock: a run that ends in good order removes its file before it lets go.
    const auto entry = read_entry(stored);
    if (!abandoned) {
      if (entry) going_.push_back(run_in(*entry));
    } else if (entry) {
      finish_run(folders, run_in(*entry), stored, opened);
    } else if (std::error_code gone; fs::exists(stored, gone)) {
      // A power cut emptied it. It was touched as its run began.
      finish_run(folders, {.period = {change_time(opened) - 1}}, stored, opened);
    }
  }
}

bool History::is_changing(const fs::path& file, std::string_view hash) const {
  return std::ranges::any_of(going_, [&](const Run& run) {
    return hash_before_change(folders_, run, file, hash).has_value();
  });
}

std::vector<Period> History::periods() const {
  const std::string past = read_regular(open_to_read(past_file(folders_))).value_or("");
  std::vector<Period> periods;
  periods.reserve(going_.size());
  for (const Run& run : going_) periods.push_back(run.period);
  for (std::string_view rest = past; !rest.empty();) {
    std::string_view line = policy::take_until(rest, '\n');
    const Time after = time_in(policy::take_until(line, ' '));
    const Time until = time_in(policy::take_until(line, ' '));
    if (until > after) periods.push_back({after, until, std::string(line)});
  }
  return periods;
}

}  // namespace stashbase::launcher::trust
