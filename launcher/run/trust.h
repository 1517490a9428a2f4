#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/run/trust_records.h"
#include "launcher/run/trust_runs.h"
#include "profiles/find.h"

// No profile takes effect that came with a repository, or that an agent may have written, before
// the user has seen it. docs/trust.md has the rules.
namespace stashbase::launcher::trust {

enum class State {
  kTrusted,
  kOwn,           // needs no trust: a built-in, or the user's own and untouched by any run
  kUntrusted,     // a repository's, never trusted
  kChanged,       // a repository's, trusted with another text
  kChangedInRun,  // written, replaced or removed while an agent ran
};
// As --json spells it.
std::string_view name_of(State state);

struct Verdict {
  State state = State::kOwn;
  Record present;              // the file as it is now
  std::optional<Record> last;  // as it was last let through

  bool passes() const { return state == State::kTrusted || state == State::kOwn; }
};

// `profile` has a file. `asked_for`: the user named its place, and so vouches for the repository.
Verdict judge(const profiles::ProfileText& profile, bool asked_for,
              const profiles::Folders& folders, const History& history);

// One verdict for each profile that a run removed and that would have come before `profile`.
std::vector<Verdict> judge_removed(const profiles::Selection& selection,
                                   const profiles::ProfileText& profile,
                                   const profiles::Folders& folders, const History& history);

// Why the user is asked, and what changed. It is safe for a terminal.
std::string review_of(const Verdict& verdict, const profiles::Folders& folders);

// Shows `review` on stderr, also with --silent, and asks `question` at the terminal.
bool confirm_review(const std::string& review, std::string_view question);

// Starts the history of a profile that has none with the text that was last let through.
void keep_last_text(const std::filesystem::path& file, const profiles::Folders& folders);

// Also keeps the text as a revision.
void grant(const Verdict& verdict, const profiles::Folders& folders);

// A run's part. Create it before the sandbox, so that it outlasts every process of the agent.
class Gate {
 public:
  Gate() = default;
  // Says which profiles changed during the run.
  ~Gate();
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;

  // Finds and parses the profile. Asks at the terminal if it must, or throws with the fix.
  // The kubeconfig holds secrets, so its rules are left for after the fork: kube::add_rules().
  profiles::Profile admit(const profiles::Selection& selection, const profiles::Folders& folders);
  // What admit() let through.
  const profiles::ProfileText& text() const { return text_; }
  // Call just before the agent starts.
  void open() const;

 private:
  profiles::Folders folders_;
  profiles::ProfileText text_;
  std::optional<OwnRun> run_;
};

}  // namespace stashbase::launcher::trust
