#include "launcher/project/keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "policy/text.h"
#include "profiles/document.h"
#include "profiles/redact.h"

namespace stashbase::launcher::project {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

class Reader {
 public:
  Reader(Format format, std::string_view text)
      : git_(format == Format::kGit), text_(text), at_(text.size() - without_bom(text).size()) {}

  Statements read() {
    Statements read;
    while (skip(" \t\r\n"), at_ < text_.size()) {
      if (at_comment()) {
        skip_line();
        continue;
      }
      Statement statement{.begin = at_};
      read.whole = take('[') ? (git_ ? git_header() : toml_header())
                             : (git_ ? git_setting(statement) : toml_setting(statement));
      if (!read.whole) break;
      statement.section = section_;
      statement.end = at_;
      read.list.push_back(std::move(statement));
    }
    return read;
  }

 private:
  char next() const { return at_ < text_.size() ? text_[at_] : '\n'; }
  bool take(char c) { return next() == c && ++at_ > 0; }
  bool at_comment() const { return next() == '#' || (git_ && next() == ';'); }
  void skip(std::string_view any) {
    at_ = std::min(text_.find_first_not_of(any, at_), text_.size());
  }
  void skip_line() { at_ = std::min(text_.find('\n', at_), text_.size()); }
  std::string word() {
    std::string found;
    while (profiles::is_word_part(next())) found += text_[at_++];
    return found;
  }

  bool git_header() {
    section_ = {policy::lowered(word()), ""};
    std::string& subsection = section_[1];
    while (take('.')) subsection += (subsection.empty() ? "" : ".") + policy::lowered(word());
    skip(" \t");
    if (take('"')) {
      if (!subsection.empty()) subsection += '.';
      while (!take('"')) {
        take('\\');
        if (next() == '\n' || next() == '\0') return false;
        subsection += text_[at_++];
      }
    }
    return take(']');
  }

  bool git_setting(Statement& statement) {
    if (section_.empty() || !policy::is_letter(next())) return false;
    statement.key = {section_[0], section_[1], policy::lowered(word())};
    skip(" \t\r");
    if (take('=')) return git_value(statement.value);
    statement.value = "true";
    return next() == '\n';
  }

  bool git_value(std::string& value) {
    constexpr std::string_view kEscapes = "ntb\"\\";
    bool quoted = false;
    for (std::size_t spaces = 0; next() != '\n' && (quoted || !at_comment());) {
      const char c = text_[at_++];
      if (!quoted && (c == ' ' || c == '\t' || c == '\r')) {
        spaces += value.empty() ? 0 : 1;
        continue;
      }
      value.append(std::exchange(spaces, 0), ' ');
      if (c == '"') {
        quoted = !quoted;
      } else if (c != '\\') {
        value += c;
      } else if (const std::size_t escape = kEscapes.find(next()); escape != kNone) {
        value += "\n\t\b\"\\"[escape];
        ++at_;
      } else if (take('\r'); at_ == text_.size() || !take('\n')) {
        return false;
      }
    }
    return !quoted;
  }

  bool toml_key(Key& key) {
    do {
      skip(" \t");
      if (next() == '"' || next() == '\'') {
        const std::size_t end = end_of_string(text_, at_);
        if (end == kNone) return false;
        key.emplace_back(text_.substr(at_ + 1, end - at_ - 2));
        at_ = end;
      } else if (key.emplace_back(word()).empty()) {
        return false;
      }
      skip(" \t");
    } while (take('.'));
    return true;
  }

  bool toml_header() {
    section_.clear();
    const bool list = take('[');
    if (list) section_.push_back(fmt::format("[{}]", ++list_entries_));
    return toml_key(section_) && take(']') && (!list || take(']'));
  }

  bool toml_setting(Statement& statement) {
    statement.key = section_;
    if (!toml_key(statement.key) || !take('=')) return false;
    const std::size_t begin = at_;
    for (int depth = 0; depth > 0 || (next() != '\n' && next() != '\r' && !at_comment());) {
      const char c = next();
      depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
      if (c == '#') skip_line();
      at_ = c == '"' || c == '\'' ? end_of_string(text_, at_) : at_ + 1;
      if (at_ > text_.size()) return false;
    }
    at_ = text_.find_last_not_of(" \t", at_ - 1) + 1;
    statement.value = policy::trimmed(text_.substr(begin, at_ - begin));
    return true;
  }

  bool git_;
  std::string_view text_;
  std::size_t at_;
  Key section_;
  int list_entries_ = 0;
};

std::string git_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') quoted += '\\';
    quoted += c == '\n' ? 'n' : c;
  }
  return quoted + '"';
}

std::string toml_name(const std::string& name) {
  return !name.empty() && std::ranges::all_of(name, profiles::is_word_part) ? name
                                                                            : '"' + name + '"';
}

std::string header_of(Format format, Key section) {
  if (format == Format::kGit) {
    return '[' + section[0] + (section[1].empty() ? "" : ' ' + git_quoted(section[1])) + ']';
  }
  std::ranges::transform(section, section.begin(), toml_name);
  return fmt::format("[{}]", fmt::join(section, "."));
}

std::string setting_of(Format format, const std::string& name, std::string_view value) {
  if (format == Format::kToml) return fmt::format("{} = {}", toml_name(name), value);
  const bool plain = !value.empty() && value.find_first_of(" \t\r\n\"\\#;") == kNone;
  return name + " = " + (plain ? std::string(value) : git_quoted(value));
}

void erase(std::string& text, const Statement& statement) {
  const std::size_t line = text.substr(0, statement.begin).find_last_not_of(" \t") + 1;
  const bool alone = (line == 0 || text[line - 1] == '\n') && text[statement.end] == '\n';
  text.erase(line, statement.end + (alone ? 1 : 0) - line);
}

// Comments, order and spacing stay as the user left them.
bool change(Format format, std::string& text, const Key& key,
            const std::optional<std::string>& value) {
  auto [list, whole] = read_statements(format, text);
  if (!whole) return false;
  const Key section(key.begin(), key.end() - 1);
  std::erase_if(list, [&](const Statement& other) { return other.section != section; });
  std::ranges::reverse(list);
  const auto found = std::ranges::find(list, key, &Statement::key);
  if (!value) {
    if (found == list.end()) return true;
    erase(text, *found);
    if (list.size() == 2 && list.back().key.empty()) erase(text, list.back());
    return true;
  }
  const std::string setting = setting_of(format, key.back(), *value);
  const std::string line = (format == Format::kGit ? "\n\t" : "\n") + setting;
  if (found != list.end()) {
    text.replace(found->begin, found->end - found->begin, setting);
  } else if (!list.empty()) {
    text.insert(std::min(text.find('\n', list.front().end), text.size()), line);
  } else if (section.empty()) {
    text.insert(text.size() - without_bom(text).size(), setting + '\n');
  } else {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    text += header_of(format, section) + line + '\n';
  }
  return true;
}

bool is_toml(std::string_view text) try {
  const profiles::Document document("", text);
  return true;
} catch (const std::exception&) {
  return false;
}

}  // namespace

std::string_view without_bom(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::size_t end_of_string(std::string_view text, std::size_t from) {
  const char quote = text[from];
  const std::string triple(3, quote);
  const bool lines = text.substr(from).starts_with(triple);
  for (std::size_t i = from + (lines ? 3 : 1); i < text.size(); ++i) {
    if (text[i] == '\\' && quote != '\'') {
      ++i;
    } else if (lines && text.substr(i).starts_with(triple)) {
      return std::min(text.find_first_not_of(quote, i), text.size());
    } else if (!lines && (text[i] == quote || text[i] == '\n')) {
      return text[i] == quote ? i + 1 : kNone;
    }
  }
  return kNone;
}

Statements read_statements(Format format, std::string_view text) {
  return Reader(format, text).read();
}

std::string git_statement(const Key& key, std::string_view value) {
  return fmt::format("{}\n\t{}\n", header_of(Format::kGit, key),
                     setting_of(Format::kGit, key[2], value));
}

std::optional<Keys> read_keys(Format format, std::string_view text) {
  if (format == Format::kJson) return read_json_keys(text);
  auto [list, whole] = read_statements(format, text);
  Keys keys;
  for (Statement& statement : list) {
    if (!statement.key.empty()) keys[statement.key] = std::move(statement.value);
  }
  return whole ? std::optional(std::move(keys)) : std::nullopt;
}

std::optional<std::string> with_changes(Format format, std::string text, const Changes& changes) {
  if (format == Format::kJson) return json_with_changes(text, changes);
  for (const auto& [key, value] : changes) {
    if (!change(format, text, key, value)) return std::nullopt;
  }
  return format == Format::kGit || is_toml(text) ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace stashbase::launcher::project
