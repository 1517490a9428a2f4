#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reads the audit log in constant memory, while runs may still be writing it. A last line without
// its line end is not there yet. A file that cannot be read throws std::runtime_error.
namespace stashbase::proxy::audit {

// One line. A field is looked for only when it is asked for, and soonest found if fields are asked
// for in the line's order.
class LoggedEvent {
 public:
  explicit LoggedEvent(std::string_view line) : line_(line) {}

  std::string_view line() const { return line_; }
  // A field's JSON text; empty if it is absent.
  std::string_view raw(std::string_view field) const;
  // A string's value, or the digits of a number; empty if it is absent.
  std::string text(std::string_view field) const;
  // The strings of a list, or the parts of a string that commas separate.
  std::vector<std::string> texts(std::string_view field) const;

 private:
  std::string_view raw_from(std::size_t from, std::string_view field) const;

  std::string_view line_;
  mutable std::size_t resume_at_ = 2;
};

struct Query {
  std::function<bool(const LoggedEvent&)> wanted;  // null: every event
  std::optional<std::size_t> limit;                // only the latest so many
  std::string session;                             // if set, only this run's file is opened
  std::time_t since = 0;                           // only from this second on
};

// Calls `visit` for the events of all runs, oldest first. An event lasts until `visit` returns.
// With a limit, the cost depends on how far back the events lie, not on the size of the log.
// Returns how many lines were passed over as damaged.
std::size_t read_events(const std::filesystem::path& folder, const Query& query,
                        const std::function<void(const LoggedEvent&)>& visit);

// The same, then each new event as it is written, for ever. `caught_up` is called before each wait.
[[noreturn]] void follow_events(const std::filesystem::path& folder, const Query& query,
                                const std::function<void(const LoggedEvent&)>& visit,
                                const std::function<void()>& caught_up);

// The line of the latest event that `query` selects.
std::optional<std::string> latest_event(const std::filesystem::path& folder, Query query);

// The first line of a run's file, if it is its session_started event.
std::optional<std::string> session_start(const std::filesystem::path& folder,
                                         std::string_view session);

// Whether this has the form of a run's id.
bool is_session(std::string_view text);

// The SESSION of evt_SESSION_N; empty if `event_id` has another form.
std::string_view session_of(std::string_view event_id);

}  // namespace stashbase::proxy::audit
