#pragma once

#include <boost/json/object.hpp>
#include <string_view>

namespace stashbase::profiles::edit {

// A profile as it is written, for an editor. Throws InvalidProfile only if `text` is not TOML, so
// that any other mistake can be shown and mended. Values are as the file has them, of whatever
// type.
//
//   Entry:   {"path": [...], "line": 7, "endLine": 10, "comment": "above it", "value": V}
//            `path` is what an edit takes. A rule is an Entry whose value is an object of its keys.
//   Outline: {
//     "rules": [Entry + {"group": NAME}],    all network rules, in the order in which they decide
//     "groups": [{"name", "path", "line"}],  in file order
//     "lists": {KEY: [Entry]},               always: presets, egress_hosts, deny_hosts, raw_tcp,
//     and
//                                            filesystem.{read_only,read_write,deny_read,deny_write}
//                                            and process.env_allow, with the dot in KEY
//     "process": {KEY: Entry},               the keys that are there
//     "secrets": [{"name", "path", "line", "comment", "keys": {KEY: Entry}, "rules": [Entry]}]
//   }
// A secret's `keys` say where it goes and under which name. Those that could hold a value, such as
// `command` or an unknown key, have a null value.
boost::json::object outline(std::string_view text);

}  // namespace stashbase::profiles::edit
