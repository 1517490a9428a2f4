#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "launcher/live/control.h"
#include "profiles/find.h"

// The one way to change a user's profile; docs/revisions.md has the rules. Any thread may call it.
namespace stashbase::launcher::live {

struct Edit {
  profiles::Selection profile;
  // The SHA-256 of the text that the edit started from, or trust::kAbsent to bring back a file.
  std::string base;
  std::string text;
  std::string cause;  // for the history: "editor", "allow evt_…", "restore 3"
  // The user has read and accepted the `review` that this very edit got before.
  bool reviewed = false;
};

struct Saved {
  enum class Outcome {
    kSaved,
    kUnchanged,    // the file had that text already
    kConflict,     // the file is no longer `base`; nothing was written
    kNeedsReview,  // the file holds what the user has not seen; nothing was written
  };
  Outcome outcome = Outcome::kSaved;
  profiles::ProfileText profile;  // as it is now; for a built-in, the copy once there is one
  std::string fingerprint;        // of that
  std::string review;             // with kNeedsReview: printable lines to show before asking
  std::uint32_t revision = 0;     // with kSaved
  std::vector<Reloaded> runs;     // what each agent that runs with this profile answered
};

// Where a save of `profile` goes: its file, or for a built-in the user's own copy.
std::filesystem::path destination(const profiles::ProfileText& profile,
                                  const profiles::Folders& folders);

// Throws profiles::InvalidProfile for an invalid text, and std::runtime_error with the fix if the
// file cannot be read or written.
Saved save(const profiles::Folders& folders, const Edit& edit);

}  // namespace stashbase::launcher::live
