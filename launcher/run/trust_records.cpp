#include "launcher/run/trust_records.h"

#include <algorithm>
#include <chrono>

#include "launcher/run/trust_files.h"

namespace stashbase::launcher::trust {
namespace {

namespace fs = std::filesystem;
using profiles::Folders;

constexpr std::string_view kRecords = "profiles";
constexpr std::string_view kMarks = "changed";

std::optional<Record> record_in(const fs::path& stored) {
  auto entry = read_entry(stored);
  if (!entry) return std::nullopt;
  return Record{entry->field("file"), entry->field("sha256"), entry->field("state") == "trusted",
                time_in(entry->field("time")), std::move(entry->body)};
}

}  // namespace

std::optional<Record> read_record(const Folders& folders, const fs::path& file) {
  return record_in(entry_path(folders, kRecords, file));
}

std::vector<Record> all_records(const Folders& folders) {
  std::vector<Record> records;
  for (const fs::path& stored : entries_in(store(folders) / kRecords)) {
    if (auto record = record_in(stored)) records.push_back(std::move(*record));
  }
  std::ranges::sort(records, {}, &Record::file);
  return records;
}

void write_record(const Folders& folders, const Record& record) {
  const Time now =
      std::chrono::system_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
  write_entry(entry_path(folders, kRecords, record.file),
              {{{"file", record.file},
                {"sha256", record.hash},
                {"state", record.trusted ? "trusted" : "used"},
                {"time", std::to_string(now)}},
               record.text});
  unmark(folders, record.file);
}

bool remove_record(const Folders& folders, const fs::path& file) {
  return fs::remove(entry_path(folders, kRecords, file));
}

void mark(const Folders& folders, const fs::path& file, const std::string& hash_before,
          const fs::path& project) {
  // After a second change, the way back still leads to the text before the first.
  if (is_marked(folders, file, "")) return;
  Entry entry{{{"file", file}, {"before", hash_before}}};
  if (file.native().starts_with(project.native() + '/')) {
    entry.fields.emplace_back("project", project);
    entry.fields.emplace_back("token", folder_token(project));
  }
  write_entry(entry_path(folders, kMarks, file), entry);
}

bool is_marked(const Folders& folders, const fs::path& file, std::string_view hash) {
  const fs::path stored = entry_path(folders, kMarks, file);
  const auto entry = read_entry(stored);
  std::error_code missing;
  if (!entry) return fs::exists(stored, missing);
  return entry->field("before") != hash &&
         entry->field("token") == folder_token(entry->field("project"));
}

void unmark(const Folders& folders, const fs::path& file) {
  unlink(entry_path(folders, kMarks, file).c_str());
}

}  // namespace stashbase::launcher::trust
