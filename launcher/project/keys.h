#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Files of settings, read as keys and edited one key at a time.
namespace stashbase::launcher::project {

enum class Format : std::uint8_t { kGit, kToml, kJson };

// From the top. In git's format: section and name in lower case, with the subsection or "" between.
using Key = std::vector<std::string>;
// Git's values are decoded. The others are as their format spells them.
using Keys = std::map<Key, std::string>;
// No value removes the key.
using Changes = std::map<Key, std::optional<std::string>>;

// Both return nothing if the text, or the result, is malformed.
std::optional<Keys> read_keys(Format format, std::string_view text);
std::optional<std::string> with_changes(Format format, std::string text, const Changes& changes);

// The same for JSON alone.
std::optional<Keys> read_json_keys(std::string_view text);
std::optional<std::string> json_with_changes(std::string_view text, const Changes& changes);

struct Statement {
  Key section;
  Key key;  // empty for a section's header
  std::string value;
  std::size_t begin = 0;
  std::size_t end = 0;
};
struct Statements {
  std::vector<Statement> list;  // up to the first flaw
  bool whole = true;
};
// For git's format and TOML.
Statements read_statements(Format format, std::string_view text);
// A header and one setting below it.
std::string git_statement(const Key& key, std::string_view value);

// The end of the TOML or JSON string that starts at `from`, or npos if it has none.
std::size_t end_of_string(std::string_view text, std::size_t from);
std::string_view without_bom(std::string_view text);

}  // namespace stashbase::launcher::project
