#pragma once

#include <functional>
#include <string>
#include <vector>

#include "profiles/find.h"

namespace stashbase::launcher::live {

// A profile's text with the narrowest rule that lets one request through without a question.
struct Widening {
  std::string event_id;
  std::string request;  // printable
  std::string text;     // as it was, if the request goes through already
  // Printable sentences. They name no line, so they stay the same while the text around changes.
  std::vector<std::string> cautions;
};

// Parses a text, and adds what the run has besides.
using Compose = std::function<profiles::Profile(const profiles::ProfileText&)>;

// `line` is the request's, in the audit log. Throws std::runtime_error, with the reason, if no edit
// of this text would do.
Widening widen(const profiles::ProfileText& text, const std::string& line,
               const profiles::Folders& folders, const Compose& compose);

}  // namespace stashbase::launcher::live
