#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "policy/text.h"

namespace stashbase::launcher::editor {

// Seconds since 1970 of an RFC 3339 time in UTC; 0 if it is none.
std::int64_t seconds_of(std::string_view time);

// An index of the audit log's latest events. Each line is read once, so a question about many
// events costs a pass over small rows, and the lines that are shown.
class ActivityLog {
 public:
  enum class Outcome : std::uint8_t { kAllowed, kDenied, kFailed, kOther };

  struct Row {
    std::int64_t milliseconds;
    std::uint64_t offset;
    std::uint32_t file;     // in files()
    std::uint32_t host;     // in names()
    std::uint32_t secrets;  // in names(), joined by commas
    Outcome outcome;
  };
  struct File {
    std::filesystem::path path;
    std::uint64_t read = 0;
    std::string session;
    std::string profile;
    std::string program;
    std::int64_t started = 0;
  };

  explicit ActivityLog(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Reads what has been written since the last call. Hold the lock for all other methods.
  [[nodiscard]] std::unique_lock<std::mutex> catch_up();

  // In the order in which they were found, which is nearly that of time.
  const std::deque<Row>& rows() const { return rows_; }
  // How many rows have been dropped from the front.
  std::size_t dropped() const { return dropped_; }
  bool partial() const { return skipped_ || dropped_ > 0; }
  const std::vector<File>& files() const { return files_; }
  // The first is empty.
  const std::vector<std::string>& names() const { return names_; }
  // Empty if its file has gone.
  std::string line_of(const Row& row) const;

 private:
  void read(std::uint32_t file, std::uint64_t size, std::vector<Row>& fresh);
  std::uint32_t number_of(std::string_view name);

  std::mutex mutex_;
  std::filesystem::path folder_;
  std::vector<File> files_;
  policy::TextMap<std::uint32_t> file_numbers_;
  std::vector<std::string> names_{"", "(others)"};
  policy::TextMap<std::uint32_t> name_numbers_;
  std::deque<Row> rows_;
  std::size_t dropped_ = 0;
  bool skipped_ = false;
};

}  // namespace stashbase::launcher::editor
