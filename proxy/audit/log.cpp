#include "proxy/audit/log.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fmt/compile.h>
#include <sys/file.h>

#include <algorithm>
#include <chrono>
#include <system_error>

#include "policy/text.h"
#include "proxy/audit/format.h"
#include "proxy/secrets/random.h"

namespace stashbase::proxy::audit {
namespace {

constexpr std::size_t kSessionBytes = 6;

void append_number(std::string& text, std::uint64_t number) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
}

}  // namespace

void append_quoted(std::string& json, std::string_view text) {
  json += '"';
  const auto plain = [](char c) { return c >= ' ' && c < 0x7f && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, plain)) {
    json += text;
  } else {
    for (const char c : policy::printable(text)) {
      if (c == '"' || c == '\\') json += '\\';
      json += c;
    }
  }
  json += '"';
}

std::string& Log::Line::start(std::string_view name) {
  return text_.append(",\"").append(name).append("\":");
}

Log::Line& Log::Line::text(std::string_view name, std::string_view value) {
  if (!value.empty()) append_quoted(start(name), value);
  return *this;
}

Log::Line& Log::Line::list(std::string_view name, std::span<const std::string> values) {
  if (values.empty()) return *this;
  start(name) += '[';
  for (const std::string& value : values) {
    append_quoted(text_, value);
    text_ += ',';
  }
  text_.back() = ']';
  return *this;
}

Log::Line& Log::Line::number(std::string_view name, std::uint64_t value) {
  append_number(start(name), value);
  return *this;
}

Log::Line& Log::Line::flag(std::string_view name, bool value) {
  start(name) += value ? "true" : "false";
  return *this;
}

Log::Log(const std::filesystem::path& folder, std::string_view profile)
    : session_(random_hex(kSessionBytes)) {
  after_event_id_ = fmt::format(R"(","session_id":"{}","profile":)", session_);
  append_quoted(after_event_id_, profile);
  after_event_id_ += R"(,"action":")";
  if (folder.empty()) return;

  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  if (!error) {
    const auto file = folder / fmt::format("agent-{}.jsonl", session_);
    file_ =
        Descriptor(open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0600));
    if (!file_) error.assign(errno, std::generic_category());
    // Tells retention that the run is still going.
    if (file_) flock(file_.get(), LOCK_SH);
  }
  if (error) {
    throw std::runtime_error(
        fmt::format("cannot write the audit log in {}: {}. Make that folder writable, or set "
                    "XDG_STATE_HOME to one that is",
                    policy::printable(folder.string()), error.message()));
  }
}

void Log::add_timestamp() {
  using std::chrono::system_clock;
  const auto now = system_clock::now();
  if (const std::time_t second = system_clock::to_time_t(now); second != second_) {
    second_ = second;
    second_text_ = fmt::format(R"({{"v":{},"timestamp":"{:%Y-%m-%dT%H:%M:%S}.)", kFormatVersion,
                               fmt::gmtime(second));
  }
  lines_ += second_text_;
  lines_ += fmt::format(FMT_COMPILE("{:03}Z"),
                        now.time_since_epoch() / std::chrono::milliseconds(1) % 1000);
}

Log::Line Log::add(std::string_view action) {
  add_timestamp();
  append_number(lines_.append(R"(","event_id":"evt_)").append(session_).append("_"), ++count_);
  return Line(lines_.append(after_event_id_).append(action).append("\""));
}

std::string Log::next_id() const { return fmt::format("evt_{}_{}", session_, count_ + 1); }

void Log::flush() {
  if (!kept()) lines_.clear();
  while (!lines_.empty()) {
    const ssize_t written = write(file_.get(), lines_.data(), lines_.size());
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) {
      problem_ = std::generic_category().message(errno);
      return;
    }
    lines_.erase(0, static_cast<std::size_t>(written));
  }
  problem_.clear();
}

}  // namespace stashbase::proxy::audit
