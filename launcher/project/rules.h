#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/folders.h"

// The part of the file policy that depends on what the project and the agents' folders hold.
namespace stashbase::launcher::project {

struct Rule {
  enum class Kind : std::uint8_t {
    // Of these the deepest decides.
    kWritable,
    kVisible,      // read-only
    kScratch,      // an empty folder, gone after the run
    kPrivateCopy,  // writable; only inert keys reach the real file
    // These win wherever the path shows.
    kMasked,    // read-only, with placeholders for its secrets
    kReserved,  // read-only, and set aside if it appears
    kHidden,
  };

  Kind kind;
  std::filesystem::path path;  // absolute, with all below it
  std::string_view reason;     // such as "git runs it outside the sandbox"
};

// The rules that a run in `folders.working` would get. Changes nothing.
std::vector<Rule> rules_for(const profiles::Folders& folders);

}  // namespace stashbase::launcher::project
