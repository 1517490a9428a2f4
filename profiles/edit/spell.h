#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "profiles/edit/tree.h"

// Values as new TOML text, with "\n" between lines.
namespace stashbase::profiles::edit {

std::string spell_string(std::string_view text);
// Dotted. Indices are left out, as in a header.
std::string spell_key(const Path& path);
// On one line. Throws Refused for a null.
std::string spell_value(const boost::json::value& value);
// "[a.b]", or "[[a.b]]" if the path ends in an index.
std::string spell_header(const Path& path);
// Whether people write this value under headers: a top-level table, a group, a secret, rules.
bool takes_headers(const Path& path, const boost::json::value& value);
// A table, or a list of tables, under headers.
std::string spell_sections(const Path& path, const boost::json::value& value);
// Comment lines, each from its '#'.
std::vector<std::string> spell_comment(std::string_view text);
// The reverse.
std::string text_of_comment(const std::vector<std::string>& lines);

}  // namespace stashbase::profiles::edit
