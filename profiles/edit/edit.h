#pragma once

#include <boost/json/array.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/suggest.h"

// Changes to a profile's text that keep every other line, comment, line ending and byte order mark.
// Nothing here touches a file, and the text need only be TOML: parse_profile() judges the result.
namespace stashbase::profiles::edit {

// An edit that cannot be made. what() gives the cause, then the fix.
class Refused : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr std::size_t kMaxEdits = 256;

// Makes all the edits, each on the result of the last, or throws: Refused, or InvalidProfile if
// `text` is not TOML. A path holds keys and indices, as in ["network", "github", "rules", 2,
// "path"].
//
//   {"op": "set", "path": P, "value": V}
//       Sets a key or a list's element, and makes missing tables. If both V and what stands there
//       are tables, or lists, only the keys or elements that differ are written; keys that V lacks
//       go. A null V removes the key.
//   {"op": "remove", "path": P}
//       A key, an element, a rule or a group, with the comment above it. A group goes with its last
//       rule. To remove a key that is not there does nothing.
//   {"op": "insert", "path": LIST, "value": V, "before"?: P, "comment"?: TEXT}
//       Adds an element or a rule, and makes the list or group if need be. It goes last in the
//       list, or just before the element P. For a network rule, P may be in any group.
//   {"op": "move", "path": P, "before"?: P, "to"?: LIST}
//       Moves an element or a rule, with its comment, to just before another or else to the very
//       end. A network rule stays in its group unless `to` names another, as ["network", G,
//       "rules"]. With ["network", G] as `path`, all the group's rules move, to before a rule or a
//       group. Every path is as it was before the move.
//   {"op": "rename", "path": P, "name": KEY}
//       A group, a secret or any other key.
//   {"op": "comment", "path": P, "comment": TEXT}
//       Replaces the comment above a rule, a key or an element. An empty one removes it.
std::string apply_edits(std::string_view text, const boost::json::array& edits);

// Carries out what suggest() gave for the profile that was parsed from `text`. Throws Refused if a
// change is one that no edit of this text can make, such as lifting a layer's rule. `label` is the
// profile's label_of(), by which the changes name it.
std::string apply_changes(std::string_view text, std::string_view label,
                          const std::vector<Change>& changes);

// Adds a preset to the profile's `presets`, or to those of `secret`. No rule is touched, and the
// profile's own rules come first. Gives `text` back if it is there already. Throws Refused for an
// unknown preset or secret.
std::string apply_preset(std::string_view text, std::string_view preset,
                         std::string_view secret = {});

}  // namespace stashbase::profiles::edit
