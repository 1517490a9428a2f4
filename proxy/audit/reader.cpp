#include "proxy/audit/reader.h"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <stdexcept>

#include "policy/text.h"
#include "proxy/audit/reader_lines.h"

namespace stashbase::proxy::audit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kBufferBytes = std::size_t{16} << 20;  // for all files together
constexpr std::size_t kLargestBlock = std::size_t{128} << 10;

// Just past the string whose opening quote is text[from].
std::size_t end_of_string(std::string_view text, std::size_t from) {
  for (std::size_t i = from + 1; i < text.size(); ++i) {
    if (text[i] == '"') return i + 1;
    if (text[i] == '\\') ++i;
  }
  return text.size();
}

std::vector<LineCursor> open_files(const fs::path& folder, std::string_view session) {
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
  std::ranges::sort(names, {}, &fs::path::native);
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

// Walks several files as one, in the order of time or against it.
class Merge {
 public:
  enum class Direction { kForward, kBackward };
  struct Head {
    std::string_view time;
    std::size_t file;
    std::string_view line;
  };

  Merge(std::vector<LineCursor>& files, Direction direction)
      : files_(files), forward_(direction == Direction::kForward) {
    for (std::size_t file = 0; file < files.size(); ++file) advance(file);
  }

  // Lasts until the next call. Its file's cursor has just passed it.
  std::optional<Head> next() {
    if (current_) advance(current_->file);
    if (heads_.empty()) return current_ = std::nullopt;
    std::ranges::pop_heap(heads_, order());
    current_ = heads_.back();
    heads_.pop_back();
    return current_;
  }

  std::size_t damaged() const { return damaged_; }

 private:
  struct ComesLater {
    bool forward;
    bool operator()(const Head& a, const Head& b) const {
      const auto order = std::tie(a.time, a.file) <=> std::tie(b.time, b.file);
      return forward ? std::is_gt(order) : std::is_lt(order);
    }
  };
  ComesLater order() const { return {forward_}; }

  void advance(std::size_t file) {
    while (const auto line = forward_ ? files_[file].next() : files_[file].previous()) {
      if (!is_event(*line)) {
        damaged_ += line->empty() ? 0 : 1;
        continue;
      }
      heads_.push_back({Event(*line).raw("timestamp"), file, *line});
      std::ranges::push_heap(heads_, order());
      return;
    }
  }

  std::vector<LineCursor>& files_;
  bool forward_;
  std::vector<Head> heads_;
  std::optional<Head> current_;
  std::size_t damaged_ = 0;
};

bool selects(const Query& query, std::string_view line) {
  return !query.wanted || query.wanted(Event(line));
}

// Leaves each file's cursor before its share of the latest `limit` events.
void seek_to_latest(std::vector<LineCursor>& files, const Query& query, std::size_t limit) {
  std::vector<std::uint64_t> starts;
  for (LineCursor& file : files) {
    file.seek(file.size());
    starts.push_back(file.size());
  }
  Merge merge(files, Merge::Direction::kBackward);
  while (limit > 0) {
    const auto head = merge.next();
    if (!head) break;
    if (!selects(query, head->line)) continue;
    starts[head->file] = files[head->file].position();
    --limit;
  }
  for (std::size_t file = 0; file < files.size(); ++file) files[file].seek(starts[file]);
}

}  // namespace

// Lines are flat and compact, and a quote inside a string is escaped. So ,"name": is found only
// where that field is, and the rest of the line need not be parsed.
std::string_view Event::raw_from(std::size_t from, std::string_view field) const {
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

std::string_view Event::raw(std::string_view field) const {
  std::string_view value = raw_from(resume_at_, field);
  if (value.empty()) value = raw_from(2, field);
  if (!value.empty()) resume_at_ = static_cast<std::size_t>(value.end() - line_.begin());
  return value;
}

std::string Event::text(std::string_view field) const {
  const std::string_view value = raw(field);
  if (!value.starts_with('"')) return std::string(value);
  if (value.find('\\') == kNone) return std::string(value.substr(1, value.size() - 2));
  boost::json::error_code error;
  const boost::json::value parsed = boost::json::parse(value, error);
  return parsed.is_string() ? std::string(parsed.get_string()) : std::string(value);
}

std::vector<std::string> Event::texts(std::string_view field) const {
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
                        const std::function<void(const Event&)>& visit) {
  std::vector<LineCursor> files = open_files(folder, query.session);
  if (query.limit) seek_to_latest(files, query, *query.limit);
  Merge merge(files, Merge::Direction::kForward);
  while (const auto head = merge.next()) {
    if (selects(query, head->line)) visit(Event(head->line));
  }
  return merge.damaged();
}

std::optional<std::string> latest_event(const fs::path& folder, Query query) {
  query.limit = 1;
  std::optional<std::string> line;
  read_events(folder, query, [&](const Event& event) { line = event.line(); });
  return line;
}

std::optional<std::string> session_start(const fs::path& folder, std::string_view session) {
  if (session.empty()) return std::nullopt;
  for (LineCursor& file : open_files(folder, session)) {
    const auto line = file.next();
    if (line && is_event(*line) && Event(*line).text("action") == "session_started")
      return std::string(*line);
  }
  return std::nullopt;
}

std::string_view session_of(std::string_view event_id) {
  if (policy::take_until(event_id, '_') != "evt") return {};
  const std::string_view session = policy::take_until(event_id, '_');
  const bool valid = session.find_first_not_of("0123456789abcdef") == kNone && !event_id.empty() &&
                     std::ranges::all_of(event_id, policy::is_digit);
  return valid ? session : std::string_view();
}

}  // namespace stashbase::proxy::audit
