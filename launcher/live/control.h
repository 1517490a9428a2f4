#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/folders.h"

// Talking to this user's running agents; docs/live.md has the rules. Any thread may call these.
// Failures throw std::runtime_error with the fix. Texts are raw: some come from an agent.
namespace stashbase::launcher::live {

// A request that waits for the user's answer.
struct Held {
  std::string id;  // that of its "asked" event
  std::string method;
  std::string host;
  std::uint16_t port = 0;
  std::string path;
  std::vector<std::string> secrets;     // the names of those that it would carry
  std::vector<std::string> operations;  // each with its resource, if it has one
  std::string rule;                     // the one that asks: key (file:line)
  std::int64_t expires = 0;             // seconds since 1970; then it is denied
};

struct Run {
  std::string session;  // as in the audit log
  std::string profile;
  std::filesystem::path file;  // what it follows; empty for a built-in of which there is no copy
  std::string fingerprint;     // of the text in force, less what was allowed for this run alone
  std::filesystem::path directory;
  std::string program;
  std::int64_t pid = 0;      // the launcher's
  std::int64_t started = 0;  // seconds since 1970
  bool contained = true;
  bool revoked = false;
  bool suspended = false;  // or otherwise silent: only what its log says is known
  std::vector<Held> held;  // oldest first
};

// Oldest first. Cheap enough to be polled. A run that does not answer in time is left out.
std::vector<Run> list_runs(const profiles::Folders& folders);
// The same, with those that do not answer.
std::vector<Run> list_runs_even_suspended(const profiles::Folders& folders);

struct Reloaded {
  enum class Outcome { kApplied, kUnchanged, kRefused };
  std::string session;
  Outcome outcome = Outcome::kUnchanged;
  std::string problem;                     // why it was refused: the old policy is still in force
  std::vector<std::string> needs_restart;  // keys whose change a running sandbox cannot take
  std::vector<std::string> notes;          // sentences, such as that a secret has stopped working

  // Printable lines, each with its line end.
  std::string to_text() const;
};
// "applied", "unchanged" or "refused".
std::string_view name_of(Reloaded::Outcome outcome);

// Has each run that follows `file` read it again; the others are not in the result. A run takes the
// text only if trust::judge() passes it, so record the trust first. It does not throw.
std::vector<Reloaded> reload(const profiles::Folders& folders, const std::filesystem::path& file);

// As reload(), for one run and the file that it follows.
Reloaded reload(const profiles::Folders& folders, const Run& run);

enum class Answer {
  kOnce,
  kRun,     // this request, and its like until the run ends
  kAlways,  // saves propose(folders, held_id) of allow.h first
  kDeny,
};
// Throws if that request no longer waits. Returns what a save did to the running agents.
// `by` goes into the audit log.
std::vector<Reloaded> answer(const profiles::Folders& folders, std::string_view held_id,
                             Answer answer, std::string_view by = "editor");

// For good: the run's streams end and all its requests are denied. The agent is left running.
void revoke(const profiles::Folders& folders, std::string_view session);

}  // namespace stashbase::launcher::live
