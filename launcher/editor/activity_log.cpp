#include "launcher/editor/activity_log.h"

#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <chrono>

#include "launcher/cli/explanation.h"
#include "proxy/audit/reader.h"
#include "proxy/audit/reader_lines.h"

namespace stashbase::launcher::editor {
namespace {

namespace fs = std::filesystem;
using proxy::audit::LineCursor;
using proxy::audit::LoggedEvent;
using Outcome = ActivityLog::Outcome;

// About 350,000 events. Whatever lies further back when we look is left out.
constexpr std::uint64_t kMostBytesAtOnce = std::uint64_t{128} << 20;
constexpr std::size_t kMostRows = 500'000;
// An agent can name hosts without end. Those past this many are counted together.
constexpr std::size_t kMostNames = 100'000;
constexpr std::uint32_t kOthers = 1;
constexpr std::size_t kBlock = std::size_t{128} << 10;

int number_at(std::string_view text, std::size_t at, std::size_t digits) {
  int number = 0;
  if (at + digits <= text.size()) std::from_chars(&text[at], text.data() + at + digits, number);
  return number;
}

Outcome outcome_of(std::string_view action) {
  if (action == "allowed" || action == "injected") return Outcome::kAllowed;
  if (cli::is_denial(action) || action == "lookup_denied") return Outcome::kDenied;
  return action == "failed" ? Outcome::kFailed : Outcome::kOther;
}

}  // namespace

std::int64_t seconds_of(std::string_view time) {
  namespace chrono = std::chrono;
  const auto date =
      chrono::year(number_at(time, 0, 4)) / number_at(time, 5, 2) / number_at(time, 8, 2);
  if (!date.ok()) return 0;
  const chrono::sys_seconds moment =
      chrono::sys_days(date) + chrono::hours(number_at(time, 11, 2)) +
      chrono::minutes(number_at(time, 14, 2)) + chrono::seconds(number_at(time, 17, 2));
  return moment.time_since_epoch().count();
}

std::uint32_t ActivityLog::number_of(std::string_view name) {
  if (name.empty()) return 0;
  if (const auto known = name_numbers_.find(name); known != name_numbers_.end())
    return known->second;
  if (names_.size() >= kMostNames) return kOthers;
  names_.emplace_back(name);
  return name_numbers_.emplace(name, names_.size() - 1).first->second;
}

void ActivityLog::read(std::uint32_t file, std::uint64_t size, std::vector<Row>& fresh) {
  File& known = files_[file];
  LineCursor cursor(known.path, size, kBlock);
  cursor.seek(known.read);
  for (; const auto line = cursor.next(); known.read = cursor.position()) {
    if (!line->starts_with("{\"v\":") || !line->ends_with('}')) continue;
    const LoggedEvent event(*line);
    const std::string time = event.text("timestamp");
    const std::int64_t seconds = seconds_of(time);
    if (seconds <= 0) continue;
    const Outcome outcome = outcome_of(event.text("action"));
    const std::uint32_t host = number_of(event.text("destination_host"));
    fresh.push_back({.milliseconds = 1000 * seconds + number_at(time, 20, 3),
                     .offset = known.read,
                     .file = file,
                     .host = host,
                     .secrets = number_of(event.text("binding_name")),
                     .outcome = outcome});
    if (!known.session.empty()) continue;
    known.session = event.text("session_id");
    const auto start = proxy::audit::session_start(folder_, known.session);
    const LoggedEvent first(start ? *start : *line);
    known.profile = first.text("profile");
    known.program = first.text("program");
    known.started = seconds_of(first.text("timestamp"));
  }
}

std::unique_lock<std::mutex> ActivityLog::catch_up() {
  std::unique_lock lock(mutex_);
  struct Grown {
    std::int64_t written;
    std::uint64_t size;
    std::uint32_t file;
  };
  std::vector<Grown> grown;
  std::error_code absent;
  for (const fs::path& path : fs::directory_iterator(folder_, absent)) {
    struct stat status {};
    if (!path.native().ends_with(".jsonl") || stat(path.c_str(), &status) < 0) continue;
    const auto [entry, is_new] = file_numbers_.try_emplace(path.native(), files_.size());
    if (is_new) files_.push_back({.path = path});
    const auto size = static_cast<std::uint64_t>(status.st_size);
    if (S_ISREG(status.st_mode) && size > files_[entry->second].read)
      grown.push_back({status.st_mtime, size, entry->second});
  }
  std::ranges::sort(grown, std::greater(), &Grown::written);

  std::vector<Row> fresh;
  std::uint64_t allowance = kMostBytesAtOnce;
  for (const auto& [written, size, file] : grown) {
    std::uint64_t& position = files_[file].read;
    if (size - position > allowance) {
      position = size - allowance;
      skipped_ = true;
    }
    allowance -= size - position;
    read(file, size, fresh);
  }
  std::ranges::stable_sort(fresh, {}, &Row::milliseconds);
  rows_.insert(rows_.end(), fresh.begin(), fresh.end());
  for (; rows_.size() > kMostRows; ++dropped_) rows_.pop_front();
  return lock;
}

std::string ActivityLog::line_of(const Row& row) const {
  const File& file = files_[row.file];
  LineCursor cursor(file.path, file.read, kBlock);
  cursor.seek(row.offset);
  return std::string(cursor.next().value_or(""));
}

}  // namespace stashbase::launcher::editor
