#include "profiles/placeholder.h"

#include <algorithm>

#include "policy/text.h"
#include "profiles/digest.h"
#include "profiles/document.h"
#include "profiles/embedded.h"

namespace stashbase::profiles {
namespace {

constexpr std::size_t kDigestLength = 32;

policy::TextMap<std::string> read_prefixes() {
  const auto file = std::ranges::find(embedded_files(), "placeholders.toml", &EmbeddedFile::name);
  Document document(std::string(file->name), file->text);
  policy::TextMap<std::string> prefixes;
  for (const Value& prefix : document.root().rest()) {
    for (const Value& variable : prefix.list()) {
      prefixes.emplace(variable.text().value_or(""), prefix.name());
    }
  }
  return prefixes;
}

const policy::TextMap<std::string>& prefix_by_variable() {
  static const policy::TextMap<std::string> prefixes = read_prefixes();
  return prefixes;
}

}  // namespace

std::string default_placeholder(std::string_view name, std::string_view env) {
  const auto prefix = prefix_by_variable().find(env);
  return (prefix == prefix_by_variable().end() ? "" : prefix->second) + "stashbase_placeholder_" +
         sha256(std::string(name) + '=' + std::string(env)).substr(0, kDigestLength);
}

bool has_key_prefix(std::string_view word) {
  return std::ranges::any_of(prefix_by_variable(), [&](const auto& entry) {
    return word.starts_with(entry.second) && word.size() >= entry.second.size() + 8;
  });
}

}  // namespace stashbase::profiles
