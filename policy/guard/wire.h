#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/api/facts.h"
#include "policy/guard/table.h"

// Which operations a guarded command sends, so that one exception opens the guard and the wire.
namespace stashbase::policy::guard {

struct Reading;

// An entry for judge() that permits the commands which send this operation. Both may have a "*",
// and an empty resource is any.
std::string grant_of(std::string_view operation, std::string_view resource);
// False unless `entry` is such an entry.
bool grants(std::string_view entry, const Table& table, const Reading& line);

// As protocol_of(), but GraphQL is GitHub's, as gh is the one tool that speaks it.
Protocol api_of(std::string_view operation);

struct Sent {
  std::optional<Protocol> api;  // what the tool talks to, if that can be read-only
  std::vector<Sending> sendings;
  // The entry has operands or options, which the wire could not hold these operations to.
  bool narrower = false;
};
// What the commands that an entry of [guard] allow permits are known to send.
Sent sent_by(std::string_view entry);

}  // namespace stashbase::policy::guard
