#pragma once

#include <optional>
#include <string>

#include "launcher/cli/command.h"
#include "policy/request.h"
#include "profiles/folders.h"
#include "profiles/profile.h"

namespace stashbase::cli {

// By the `action` of an audit event.
bool is_denial(std::string_view action);

// What `agent explain` reports on: a logged event, a request under a profile, or both.
struct Explanation {
  struct Question {
    profiles::Profile profile;
    policy::Request request;
    bool tunnelled = false;  // it would follow a CONNECT, where raw_tcp applies
  };

  std::optional<std::string> event;  // a line of the audit log
  std::optional<Question> question;  // absent if an event's profile or request is not to be had
  // Whether the question's profile has another text than the event's run had.
  bool profile_changed = false;

  std::string to_text(bool verbose) const;
  std::string to_json(bool verbose) const;
};

// Both take the arguments of `agent explain`: those that make up a request, or an event's id.
Explanation explain_request(const Arguments& arguments, profiles::Profile profile);
Explanation explain_event(const Arguments& arguments, const profiles::Folders& folders);

}  // namespace stashbase::cli
