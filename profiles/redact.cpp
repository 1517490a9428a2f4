#include "profiles/redact.h"

#include <algorithm>
#include <array>

#include "policy/text.h"
#include "profiles/placeholder.h"

namespace stashbase::profiles {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

constexpr auto kPublicKeys = std::to_array<std::string_view>(
    {"action", "ca_files", "deny_hosts", "effect", "egress_hosts", "endpoint", "file", "hosts",
     "method", "methods", "optional", "path", "paths", "read_only", "resolve", "read_write",
     "deny_read", "deny_write"});

bool is_public(std::string_view key) {
  return std::ranges::find(kPublicKeys, key) != kPublicKeys.end();
}

bool is_alphanumeric(char c) { return policy::is_letter(c) || policy::is_digit(c); }

void hide(std::string& text, std::size_t from, std::size_t to) {
  to = std::min(to, text.size());
  if (from < to) text.replace(from, to - from, to - from, '*');
}

// Names are short runs of one kind of character. Keys are long runs, or keep changing kind.
bool looks_random(std::string_view word) {
  if (has_key_prefix(word)) return true;
  const auto kind = [](char c) {
    return policy::is_digit(c) ? 0 : c == policy::to_lower(c) ? 1 : 2;
  };
  std::size_t run = 0;
  std::size_t changes = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    run = is_alphanumeric(word[i]) ? run + 1 : 0;
    if (run > 1 && kind(word[i]) != kind(word[i - 1])) ++changes;
    if (run >= 20 || changes >= 6) return true;
  }
  return false;
}

// The end of the quoted string or bare word that starts at `from`.
std::size_t end_of_token(std::string_view line, std::size_t from) {
  const char quote = line[from];
  if (quote != '"' && quote != '\'') {
    return std::min(line.find_first_of(" \t=,[]{}\"'#", from + 1), line.size());
  }
  for (std::size_t i = from + 1; i < line.size(); ++i) {
    if (line[i] == quote) return i + 1;
    if (line[i] == '\\' && quote == '"') ++i;
  }
  return line.size();
}

}  // namespace

bool is_word_part(char c) { return is_alphanumeric(c) || c == '_' || c == '-'; }

std::string without_credentials(std::string_view text) {
  std::string result(text);
  std::size_t start = 0;  // of the current run without spaces or quotes
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ' ' || text[i] == '"' || text[i] == '\'') {
      start = i + 1;
    } else if (text.substr(i).starts_with("://")) {
      start = i + 3;
    } else if (text[i] == '@' && i > start && text[i - 1] != '/') {
      hide(result, start, i);
      start = i;
    } else if (text[i] == '?') {
      const std::size_t end = std::min(text.find_first_of(" \"'", i), text.size());
      hide(result, i + 1, end);
      i = end - 1;
    }
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t from = i;
    while (i < text.size() && is_word_part(text[i])) ++i;
    if (i > from && looks_random(text.substr(from, i - from))) hide(result, from, i);
  }
  return result;
}

std::string redacted_line(std::string_view line, std::string_view key) {
  std::string result(line);
  const bool header =
      policy::trimmed(line).starts_with('[') && line.find('=') == kNone && line.find(',') == kNone;
  bool shown = is_public(key);
  // A value such as abc=def must not pass for a key, so keys count only where one can stand.
  bool key_may_follow = true;
  int braces = 0;
  for (std::size_t i = 0; i < line.size();) {
    const char c = line[i];
    if (c == '#') {
      result.resize(i);
      break;
    }
    if (std::string_view(" \t=,[]{}").find(c) != kNone) {
      braces += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (c == '{' || c == ',') key_may_follow = braces > 0;
      ++i;
      continue;
    }
    const std::size_t end = end_of_token(line, i);
    const std::string_view token = line.substr(i, end - i);
    const std::size_t next = line.find_first_not_of(" \t", end);
    const bool quoted = c == '"' || c == '\'';
    // The padding of base64 is not an assignment.
    const bool assigned =
        next != kNone && line[next] == '=' && line.find_first_not_of("= \t", next) != kNone;
    if (key_may_follow && (assigned || is_public(token))) {
      const bool is_endpoint = token.find(':') != kNone && (shown || key == "resolve");
      shown = is_endpoint || is_public(token.substr(token.rfind('.') + 1));
    } else if (assigned || (!shown && !header)) {
      shown = false;
      const bool closed = quoted && token.size() > 1 && token.back() == c;
      hide(result, quoted ? i + 1 : i, closed ? end - 1 : end);
    }
    key_may_follow = false;
    i = end;
  }
  return without_credentials(result);
}

}  // namespace stashbase::profiles
