#include "launcher/project/masks.h"

#include <algorithm>

#include "launcher/project/keys.h"
#include "policy/text.h"
#include "profiles/placeholder.h"
#include "profiles/redact.h"
#include "profiles/variable_names.h"

namespace stashbase::launcher::project {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kLeftOut = "# stashbase left out what it could not read\n";

bool is_alphanumeric(char c) { return policy::is_letter(c) || policy::is_digit(c); }

bool looks_random(std::string_view text) { return profiles::without_credentials(text) != text; }

bool is_capital_name(std::string_view name) {
  return profiles::is_variable(name) && policy::uppered(name) == name && !looks_random(name);
}

// $NAME, ${NAME} or {env:NAME}: it says where a secret is.
bool is_reference(std::string_view value) {
  for (const std::string_view start : {"${", "{env:", "Bearer ${"}) {
    if (value.starts_with(start) && value.ends_with('}')) {
      return profiles::is_variable(value.substr(start.size(), value.size() - start.size() - 1));
    }
  }
  return value.starts_with('$') && is_capital_name(value.substr(1));
}

// Several lines, JSON, or pairs as in a connection string: any part may be a secret.
bool is_compound(std::string_view value) {
  const std::size_t equals = value.find('=');
  const bool plain_option = value.starts_with("--") && equals == value.rfind('=') &&
                            !is_secret_setting(value.substr(0, equals), value.substr(equals + 1));
  return value.find_first_of("\n\r\"") != kNone || value.starts_with('{') ||
         (equals != kNone && !plain_option);
}

// A URL keeps its shape, so that a program that parses it still starts.
std::string masked_value(std::string_view name, std::string_view value) {
  std::string placeholder = profiles::default_placeholder(name, name);
  const std::size_t scheme = value.find("://");
  const std::size_t colon = scheme == kNone ? kNone : value.find(':', scheme + 3);
  const std::size_t at = value.rfind('@');
  if (at == kNone || colon > at) return placeholder;
  const std::string_view before = value.substr(0, colon + 1);
  const std::string_view after = value.substr(at + 1);
  const bool plain = !looks_random(before) && !looks_random(after) &&
                     before.find_first_of("@ \n") == kNone && after.find_first_of("=; \n") == kNone;
  return plain ? std::string(before) + placeholder + '@' + std::string(after) : placeholder;
}

struct Assignment {
  std::string_view start;  // up to and with "="
  std::string_view name;
  std::string_view written;  // the value with its quotes
  std::string_view value;
  bool commented = false;
};

// Takes a line, or more for a value in quotes. An unclosed quote takes all the rest.
std::optional<Assignment> take_assignment(std::string_view& rest) {
  const std::string_view all = rest;
  const std::string_view line = policy::take_until(rest, '\n');
  const std::size_t equals = line.find('=');
  if (equals == kNone) return std::nullopt;
  Assignment found{.start = line.substr(0, equals + 1),
                   .name = policy::trimmed(line.substr(0, equals))};
  if (found.name.starts_with("export ")) found.name = policy::trimmed(found.name.substr(6));
  const std::size_t begin = std::min(line.find_first_not_of(" \t", equals + 1), line.size());
  if (begin < line.size() && std::string_view("\"'`").find(line[begin]) != kNone) {
    std::size_t end = begin + 1;
    while (end < all.size() && all[end] != all[begin]) end += all[end] == '\\' ? 2 : 1;
    rest = all.substr(std::min(end + 1, all.size()));
    const std::string_view tail = policy::trimmed(policy::take_until(rest, '\n'));
    found.commented = tail.starts_with('#');
    if (end >= all.size() || (!tail.empty() && !found.commented)) return std::nullopt;
    found.written = all.substr(begin, end + 1 - begin);
    found.value = found.written.substr(1, found.written.size() - 2);
  } else {
    const std::size_t comment = std::min(line.find(" #", equals), line.find("\t#", equals));
    found.commented = comment != kNone;
    found.value = found.written = policy::trimmed(line.substr(0, comment).substr(equals + 1));
  }
  const auto in_name = [](char c) {
    return is_alphanumeric(c) || std::string_view("_.-@:/[]").find(c) != kNone;
  };
  // The last line of a key in base64 can pass for an assignment.
  const bool padding = found.value == "=" || (found.value.empty() && looks_random(found.name));
  const bool named = !found.name.empty() && std::ranges::all_of(found.name, in_name) &&
                     found.name.find("://") == kNone;
  return named && !padding ? std::optional(found) : std::nullopt;
}

}  // namespace

bool is_secret_setting(std::string_view name, std::string_view value) {
  std::string words(name.substr(name.rfind(':') + 1));
  std::ranges::replace_if(words, std::not_fn(is_alphanumeric), '_');
  const std::string upper = '_' + policy::uppered(words);
  const auto ends = [&](std::string_view end) { return upper.ends_with(end); };
  const auto endings = {"_PW", "_PWD", "_PIN", "_SALT", "_PEPPER", "_SK", "_PHRASE", "_MNEMONIC"};
  return !is_reference(value) && (profiles::looks_secret(words, value) ||
                                  (!value.empty() && std::ranges::any_of(endings, ends)));
}

std::string masked_assignments(std::string_view text, const BoundPlaceholder& bound) {
  std::string masked;
  bool changed = false;
  bool lost = false;  // after a flaw, any line may be part of a secret
  for (std::string_view rest = without_bom(text); !rest.empty();) {
    const std::string_view line = policy::trimmed(rest.substr(0, rest.find('\n')));
    if (line.empty() || line.starts_with('#') || line.starts_with(';')) {
      policy::take_until(rest, '\n');
      changed = changed || !line.empty();
      continue;
    }
    const auto found = take_assignment(rest);
    if (!found || (lost && !is_capital_name(found->name))) {
      if (!masked.ends_with(kLeftOut)) masked += kLeftOut;
      changed = lost = true;
      continue;
    }
    const auto& [start, name, written, value, commented] = *found;
    std::string shown = value.empty() ? "" : bound(name, value);
    if (shown.empty() && !value.empty() && !is_reference(value) &&
        (lost || is_secret_setting(name, value) || looks_random(value) || is_compound(value))) {
      shown = masked_value(name, value);
    }
    changed = changed || commented || !shown.empty();
    masked.append(start).append(shown.empty() ? written : shown) += '\n';
  }
  return changed ? masked : std::string(text);
}

std::string masked_strings(std::string_view text, const BoundPlaceholder& bound) {
  std::string masked;
  std::string_view name;  // the last key, or the option before this element
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with('#') || rest.starts_with("//")) {
      end = text.find('\n', at);
    } else if (rest.starts_with("/*")) {
      end = std::min(text.find("*/", at + 2), text.size()) + 2;
    } else if (rest[0] == '"' || rest[0] == '\'') {
      end = end_of_string(text, at);
      if (end == kNone) break;
      const std::string_view value = text.substr(at + 1, end - at - 2);
      const std::string_view after =
          text.substr(std::min(text.find_first_not_of(" \t", end), text.size()));
      const bool is_key = after.starts_with(':') || after.starts_with('=');
      std::string shown = is_key ? "" : bound("", value);
      const bool names_variable = name.find("env") != kNone && is_capital_name(value);
      const bool has_query = value.find("://") != kNone && value.find('?') != kNone;
      const std::size_t equals = value.starts_with("--") ? value.find('=') : kNone;
      if (!is_key && shown.empty() && !names_variable &&
          (is_secret_setting(name, value) || has_query ||
           (equals != kNone &&
            is_secret_setting(value.substr(0, equals), value.substr(equals + 1))))) {
        shown = profiles::default_placeholder(name, name);
      }
      masked += shown.empty() ? std::string(text.substr(at, end - at)) : '"' + shown + '"';
      if (is_key || value.starts_with('-') || name.starts_with('-')) {
        name = is_key || value.starts_with('-') ? value : "";
      }
    } else {
      const auto in_word = [](char c) { return is_alphanumeric(c) || c == '_' || c == '-'; };
      const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, in_word));
      end = at + std::max<std::size_t>(word.size(), 1);
      const bool bare_secret =
          word.size() > 8 && !policy::is_digit(word[0]) && is_secret_setting("", word);
      if (bare_secret) break;
      if (!word.empty()) name = word;
      masked += text.substr(at, end - at);
    }
  }
  return masked;
}

}  // namespace stashbase::launcher::project
