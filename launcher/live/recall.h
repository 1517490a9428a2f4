#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "policy/request.h"
#include "profiles/find.h"
#include "proxy/audit/reader.h"

// From an event of the audit log back to its request and its profile. Failures throw, with the fix.
namespace stashbase::launcher::live {

// The line of the event whose id the user typed.
std::string find_event(std::string_view typed, const profiles::Folders& folders);

struct LoggedRun {
  profiles::Selection selection;  // the file that it last followed, and its layers
  std::string source;             // of that file, as the log spells it
  profiles::Folders folders;      // with its working folder
  std::string fingerprint;        // of the text that was in force at the event

  // As it is now, wherever the user is now.
  profiles::Profile profile() const;
};

// Nothing if the log has lost the run's start.
std::optional<LoggedRun> run_of(const proxy::audit::LoggedEvent& event,
                                const profiles::Folders& folders);

// Nothing if the event holds no whole request. `compiled` is of the profile's rules, if at hand.
std::optional<policy::Request> request_of(const proxy::audit::LoggedEvent& event,
                                          const profiles::Profile& profile,
                                          const policy::Policy* compiled = nullptr);

std::size_t index_of_secret(const profiles::Profile& profile, std::string_view name);
bool is_on_loopback(const policy::Authority& authority, const profiles::Profile& profile);

}  // namespace stashbase::launcher::live
