#include "proxy/audit/reader.h"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <limits>
#include <map>
#include <stdexcept>

#include "policy/text.h"
#include "proxy/audit/reader_lines.h"
#include "proxy/audit/reader_watch.h"

namespace stashbase::proxy::audit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kBufferBytes = std::size_t{16} << 20;  // for all files together
constexpr std::size_t kLargestBlock = std::size_t{128} << 10;

// Just past the string whose opening quote is text[from].
std::size_t end_of_string(std::string_view text, std::size_t from) {
  for (std::size_t at = text.find('"', from + 1); at != kNone; at = text.find('"', at + 1)) {
    const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
    if (backslashes % 2 == 0) return at + 1;
  }
  return text.size();
}

std::vector<fs::path> list_files(const fs::path& folder, std::string_view session) {
  std::vector<fs::path> names;
  std::error_code error;
  if (!session.empty()) {
    names.push_back(folder / ("agent-" + std::string(session) + ".jsonl"));
  } else {
    for (const fs::path& file : fs::directory_iterator(folder, error)) {
      if (file.extension() == ".jsonl") names.push_back(file);
    }
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    throw std::runtime_error("cannot read " + policy::printable(folder.native()) + ": " +
                             error.message() + ". Check its owner and permissions.");
  }
  return names;
}

std::vector<LineCursor> open_files(std::vector<fs::path> names) {
  std::ranges::sort(names, {}, &fs::path::native);
  std::error_code error;
  std::vector<LineCursor> files;
  for (fs::path& name : names) {
    const std::uintmax_t size = fs::file_size(name, error);
    if (!error)
      files.emplace_back(std::move(name), size,
                         std::min(kLargestBlock, kBufferBytes / names.size()));
  }
  return files;
}

bool is_event(std::string_view line) { return line.starts_with("{\"v\":") && line.ends_with('}'); }

// A time as the number that its digits spell, to the millisecond, which sorts as the time does.
using Stamp = std::int64_t;

Stamp stamp_of(std::string_view quoted) {
  // Where "2030-01-31T09:30:00.000Z" has them, counting its quote.
  constexpr std::size_t kDigits[] = {1, 2, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16, 18, 19, 21, 22, 23};
  Stamp stamp = 0;
  for (const std::size_t at : kDigits)
    stamp =
        10 * stamp + (at < quoted.size() && policy::is_digit(quoted[at]) ? quoted[at] - '0' : 0);
  return stamp;
}

Stamp earliest_of(const Query& query) {
  std::tm parts{};
  if (query.since <= 0 || gmtime_r(&query.since, &parts) == nullptr) return 0;
  char text[32] = "";
  return stamp_of({text, std::strftime(text, sizeof text, "\"%FT%T", &parts)});
}

// Walks several files as one, in the order of time or against it.
class Merge {
 public:
  enum class Direction { kForward = 1, kBackward = -1 };
  struct Head {
    Stamp time;
    std::size_t file;
    std::string_view line;
  };

  Merge(std::vector<LineCursor>& files, Direction direction)
      : files_(files),
        sign_(static_cast<int>(direction)),
        heads_(files.size()),
        tree_(2 * files.size()) {
    for (std::size_t file = 0; file < files.size(); ++file) advance(file);
    for (std::size_t node = files.size(); node-- > 1;)
      tree_[node] = std::min(tree_[2 * node], tree_[2 * node + 1]);
  }

  // Lasts until the next call; null at the end. Its file's cursor has just passed it.
  const Head* next() {
    if (files_.empty()) return nullptr;
    if (current_ != nullptr) {
      std::size_t node = files_.size() + current_->file;
      advance(current_->file);
      for (Rank first = tree_[node]; node > 1; node /= 2) {
        first = std::min(first, tree_[node ^ 1]);
        tree_[node / 2] = first;
      }
    }
    const auto file = static_cast<std::size_t>(sign_ * tree_[1].second);
    return current_ = tree_[1] == kEnded ? nullptr : &heads_[file];
  }

  std::size_t damaged() const { return damaged_; }

 private:
  using Rank = std::pair<Stamp, std::int64_t>;  // time and file, negated when walking backward
  static constexpr Rank kEnded{std::numeric_limits<Stamp>::max(), 0};

  void advance(std::size_t file) {
    Rank& rank = tree_[files_.size() + file];
    rank = kEnded;
    while (const auto line = sign_ > 0 ? files_[file].next() : files_[file].previous()) {
      if (!is_event(*line)) {
        damaged_ += line->empty() ? 0 : 1;
        continue;
      }
      heads_[file] = {stamp_of(LoggedEvent(*line).raw("timestamp")), file, *line};
      rank = {sign_ * heads_[file].time, sign_ * static_cast<std::int64_t>(file)};
      return;
    }
  }

  std::vector<LineCursor>& files_;
  std::int64_t sign_;
  std::vector<Head> heads_;
  // A tournament: the second half ranks each file's head, and node n holds the first of nodes 2n
  // and 2n+1. It takes half the comparisons of a heap.
  std::vector<Rank> tree_;
  const Head* current_ = nullptr;
  std::size_t damaged_ = 0;
};

bool selects(const Query& query, std::string_view line) {
  return !query.wanted || query.wanted(LoggedEvent(line));
}

// Leaves each file's cursor before its share of the latest `limit` events.
void seek_to_latest(std::vector<LineCursor>& files, const Query& query, std::size_t limit) {
  std::vector<std::uint64_t> starts;
  for (LineCursor& file : files) {
    file.seek_to_end();
    starts.push_back(file.position());
  }
  const Stamp earliest = earliest_of(query);
  Merge merge(files, Merge::Direction::kBackward);
  while (limit > 0) {
    const Merge::Head* head = merge.next();
    if (head == nullptr || head->time < earliest) break;
    if (!selects(query, head->line)) continue;
    starts[head->file] = files[head->file].position();
    --limit;
  }
  for (std::size_t file = 0; file < files.size(); ++file) files[file].seek(starts[file]);
}

std::size_t read_on(std::vector<LineCursor>& files, const Query& query,
                    const std::function<void(const LoggedEvent&)>& visit) {
  const Stamp earliest = earliest_of(query);
  Merge merge(files, Merge::Direction::kForward);
  while (const Merge::Head* head = merge.next()) {
    if (head->time >= earliest && selects(query, head->line)) visit(LoggedEvent(head->line));
  }
  return merge.damaged();
}

}  // namespace

// Lines are flat and compact, and a quote inside a string is escaped. So ,"name": is found only
// where that field is, and the rest of the line need not be parsed.
std::string_view LoggedEvent::raw_from(std::size_t from, std::string_view field) const {
  for (std::size_t at = line_.find(field, from); at != kNone; at = line_.find(field, at + 1)) {
    const bool opens = line_[at - 1] == '"' && (line_[at - 2] == ',' || at == 2);
    if (!opens || !line_.substr(at + field.size()).starts_with("\":")) continue;
    const std::string_view rest = line_.substr(at + field.size() + 2);
    if (rest.starts_with('"')) return rest.substr(0, end_of_string(rest, 0));
    if (!rest.starts_with('[')) return rest.substr(0, rest.find_first_of(",}"));
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != ']')
      end = rest[end] == '"' ? end_of_string(rest, end) : end + 1;
    return rest.substr(0, end + 1);
  }
  return {};
}

std::string_view LoggedEvent::raw(std::string_view field) const {
  std::string_view value = raw_from(resume_at_, field);
  if (value.empty()) value = raw_from(2, field);
  if (!value.empty()) resume_at_ = static_cast<std::size_t>(value.end() - line_.begin());
  return value;
}

std::string LoggedEvent::text(std::string_view field) const {
  const std::string_view value = raw(field);
  if (!value.starts_with('"')) return std::string(value);
  if (value.find('\\') == kNone) return std::string(value.substr(1, value.size() - 2));
  boost::json::error_code error;
  const boost::json::value parsed = boost::json::parse(value, error);
  return parsed.is_string() ? std::string(parsed.get_string()) : std::string(value);
}

std::vector<std::string> LoggedEvent::texts(std::string_view field) const {
  std::vector<std::string> result;
  if (!raw(field).starts_with('[')) {
    const std::string joined = text(field);
    for (std::string_view rest = joined; !rest.empty();)
      result.emplace_back(policy::take_until(rest, ','));
    return result;
  }
  boost::json::error_code error;
  const boost::json::value list = boost::json::parse(raw(field), error);
  if (!list.is_array()) return result;
  for (const boost::json::value& element : list.get_array()) {
    if (element.is_string()) result.emplace_back(element.get_string());
  }
  return result;
}

std::size_t read_events(const fs::path& folder, const Query& query,
                        const std::function<void(const LoggedEvent&)>& visit) {
  std::vector<LineCursor> files = open_files(list_files(folder, query.session));
  if (query.limit) seek_to_latest(files, query, *query.limit);
  return read_on(files, query, visit);
}

void follow_events(const fs::path& folder, const Query& query,
                   const std::function<void(const LoggedEvent&)>& visit,
                   const std::function<void()>& caught_up) {
  FolderWatch watch(folder);  // first, so that no write falls between the reading and the watching
  std::vector<LineCursor> files = open_files(list_files(folder, query.session));
  if (query.limit) seek_to_latest(files, query, *query.limit);
  std::map<fs::path, std::uint64_t> positions;
  for (;;) {
    read_on(files, query, visit);
    for (const LineCursor& file : files) positions[file.file()] = file.position();
    caught_up();
    std::vector<fs::path> changed = watch.wait();
    if (changed.empty() || !query.session.empty()) changed = list_files(folder, query.session);
    std::erase_if(changed, [](const fs::path& file) { return file.extension() != ".jsonl"; });
    files = open_files(std::move(changed));
    for (LineCursor& file : files) {
      const std::uint64_t position = positions[file.file()];
      file.seek(position <= file.size() ? position : 0);
    }
  }
}

std::optional<std::string> latest_event(const fs::path& folder, Query query) {
  query.limit = 1;
  std::optional<std::string> line;
  read_events(folder, query, [&](const LoggedEvent& event) { line = event.line(); });
  return line;
}

std::optional<std::string> session_start(const fs::path& folder, std::string_view session) {
  if (session.empty()) return std::nullopt;
  for (LineCursor& file : open_files(list_files(folder, session))) {
    const auto line = file.next();
    if (line && is_event(*line) && LoggedEvent(*line).text("action") == "session_started")
      return std::string(*line);
  }
  return std::nullopt;
}

bool is_session(std::string_view text) {
  constexpr std::size_t kDigits = 12;
  return text.size() == kDigits && text.find_first_not_of("0123456789abcdef") == kNone;
}

std::string_view session_of(std::string_view event_id) {
  if (policy::take_until(event_id, '_') != "evt") return {};
  const std::string_view session = policy::take_until(event_id, '_');
  const bool valid = session.find_first_not_of("0123456789abcdef") == kNone && !event_id.empty() &&
                     std::ranges::all_of(event_id, policy::is_digit);
  return valid ? session : std::string_view();
}

}  // namespace stashbase::proxy::audit
