#include "profiles/parse_containment.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "policy/files.h"
#include "policy/guard/guard.h"
#include "profiles/agreement.h"

namespace stashbase::profiles {
namespace {

namespace fs = std::filesystem;
using policy::FilePattern;
using Effect = policy::FileRule::Effect;

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kMaxPathBytes = 4096;

std::optional<std::string_view> path_text(const Value& value) {
  const auto text = value.text();
  if (!text) return std::nullopt;
  if (policy::printable(*text) != *text) {
    value.report("a control character in a path. Remove it; a backslash needs 'single quotes'.");
  } else if (text->size() > kMaxPathBytes) {
    value.report(fmt::format("a path of more than {} bytes. Shorten it.", kMaxPathBytes));
  } else if (text->starts_with('$') ||
             (text->starts_with('~') && text->size() > 1 && (*text)[1] != '/')) {
    value.report("only ~/ is expanded in a path. Write the rest out.");
  } else if (*text == "path:") {
    value.report("path: names nothing. Write the path after it.");
  } else {
    return text;
  }
  return std::nullopt;
}

bool is_pattern(std::string_view text) {
  return !text.starts_with("path:") &&
         (text.starts_with("re:") || text.find_first_of("*?") != kNone);
}

fs::path literal(std::string_view text, const Folders& folders) {
  return folders.absolute(text.starts_with("path:") ? text.substr(5) : text);
}

std::optional<FilePattern> glob_in(const Value& value, std::string_view text, bool denies,
                                   const Folders& folders) {
  if (denies && text.find('/') == kNone && text != "*" && text != "**") {
    return FilePattern{FilePattern::Kind::kGlob, folders.working, "**/" + std::string(text), true};
  }
  const std::size_t slash = text.rfind('/', text.find_first_of("*?[\\"));
  const std::size_t split = slash == kNone ? 0 : slash + 1;
  FilePattern pattern{FilePattern::Kind::kGlob, folders.absolute(text.substr(0, split))};
  for (std::string_view rest = text.substr(split); !rest.empty();) {
    const std::string_view part = policy::take_until(rest, '/');
    if (part == "..") {
      value.report("\"..\" after a wildcard. Write the path without it.");
      return std::nullopt;
    }
    if (!part.empty() && part != ".") pattern.rest.append(pattern.rest.empty() ? "" : "/") += part;
  }
  if (std::cmp_greater_equal(std::ranges::count(pattern.rest, '/'),
                             policy::FileMatcher::kMaxParts)) {
    value.report(fmt::format("a pattern of more than {} parts. Use ** for any depth.",
                             policy::FileMatcher::kMaxParts));
    return std::nullopt;
  }
  // A folder covers its contents, those that appear during the run too.
  if (pattern.rest == "**") return FilePattern{.base = pattern.base};
  if (pattern.rest.ends_with("/**")) pattern.rest.resize(pattern.rest.size() - 3);
  return pattern;
}

std::optional<FilePattern> pattern_in(const Value& value, bool denies, const Folders& folders) {
  const auto text = path_text(value);
  if (!text) return std::nullopt;
  if (text->starts_with('!')) {
    value.report("a pattern cannot be negated. Remove it; write path:!... if the name is meant.");
    return std::nullopt;
  }
  if (!text->starts_with("re:") && !text->starts_with("path:") &&
      text->find('}', text->find(',', text->find('{'))) != kNone) {
    value.report("{a,b} is not expanded. List each; write path:... if the name is meant.");
    return std::nullopt;
  }
  if (!is_pattern(*text)) return FilePattern{.base = literal(*text, folders)};
  if (!text->starts_with("re:")) return glob_in(value, *text, denies, folders);
  try {
    return policy::regex_pattern(text->substr(3), folders.home.native());
  } catch (const std::invalid_argument& error) {
    value.report(error.what());
    return std::nullopt;
  }
}

bool has_room(const Value& value, std::size_t count, std::size_t most, std::string_view what) {
  if (count >= most) {
    value.report(fmt::format("at most {} {} can be listed. Remove the rest.", most, what));
  }
  return count < most;
}

std::optional<std::string> program_in(const Value& value) {
  const auto text = value.text();
  if (!text) return std::nullopt;
  if (text->find_first_of(" \t") != kNone) {
    value.report(
        "expected one program's name. For arguments, write [[commands.denied_with_args]] with "
        "program and args.");
  } else if (text->find_first_of("/*?") != kNone || policy::printable(*text) != *text) {
    value.report("expected a program's name, such as \"ssh\", without a folder or a wildcard.");
  } else {
    return std::string(*text);
  }
  return std::nullopt;
}

std::optional<DeniedCommand> denied_with_args(const Value& value) {
  auto table = value.table();
  if (!table) return std::nullopt;
  DeniedCommand command{.match = DeniedCommand::Match::kExact, .origin = value.origin()};
  if (const auto program = table->require("program", "\"git\"")) {
    command.program = program_in(*program).value_or("");
  }
  if (const auto list = table->take("args")) {
    for (const Value& element : list->list()) {
      command.args.push_back(element.scalar().value_or(""));
      if (command.args.back().find('\0') != kNone) element.report("a NUL character. Remove it.");
    }
  }
  if (const auto match = table->take("match")) {
    const std::string name = policy::lowered(match->text().value_or("exact"));
    if (name == "contains") {
      command.match = DeniedCommand::Match::kContains;
    } else if (name != "exact") {
      match->report(R"(expected "exact" or "contains".)");
    }
  }
  table->refuse_the_rest();
  return command;
}

std::optional<Account> account_in(Table& table, std::string_view key) {
  const auto value = table.take(key);
  const auto text = value ? value->scalar() : std::nullopt;
  if (!text) return std::nullopt;
  const std::string_view name = policy::trimmed(*text);
  const auto fits = [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) ||
           std::string_view("._-$@").find(c) != kNone;
  };
  if (name.empty() || name.starts_with('-') || !std::ranges::all_of(name, fits)) {
    value->report("expected a name or a number, such as \"nobody\" or 1000.");
  }
  return Account{std::string(name), value->origin()};
}

}  // namespace

std::optional<fs::path> path_in(const Value& value, const Folders& folders) {
  const auto text = path_text(value);
  if (!text) return std::nullopt;
  if (!is_pattern(*text)) return literal(*text, folders);
  value.report("this key takes no pattern. Name the file or folder.");
  return std::nullopt;
}

void add_file_rules(const Value& list, Effect effect, const Folders& folders,
                    std::vector<policy::FileRule>& rules) {
  const bool denies = effect == Effect::kDenyRead || effect == Effect::kDenyWrite;
  for (const Value& element : list.list()) {
    if (!has_room(element, rules.size(), kMaxFileRules, "paths and patterns")) return;
    if (auto pattern = pattern_in(element, denies, folders)) {
      rules.push_back({effect, std::move(*pattern), element.origin()});
    }
  }
}

void parse_filesystem(Table& table, const Folders& folders, Profile& profile) {
  for (const Effect effect :
       {Effect::kDenyRead, Effect::kDenyWrite, Effect::kReadOnly, Effect::kReadWrite}) {
    if (const auto list = table.take(policy::name_of(effect))) {
      add_file_rules(*list, effect, folders, profile.files);
    }
  }
  table.refuse_the_rest();
}

void parse_workspace(Table& table, const Folders& folders, Profile& profile) {
  if (const auto value = table.take("worktree")) {
    profile.worktree = {value->boolean().value_or(false), value->origin()};
  }
  const auto list = table.take("extra_paths");
  for (const Value& element : list ? list->list() : std::vector<Value>()) {
    if (!has_room(element, profile.files.size(), kMaxFileRules, "paths and patterns")) break;
    std::optional<Value> path = element;
    bool read_only = false;
    if (auto entry = element.is_table() ? element.table() : std::nullopt) {
      path = entry->require("path", "\"../api\"");
      if (const auto flag = entry->take("read_only")) read_only = flag->boolean().value_or(true);
      entry->refuse_the_rest();
    }
    const auto folder = path ? path_in(*path, folders) : std::nullopt;
    if (!folder) continue;
    profile.extra_paths.push_back({*folder, read_only, element.origin()});
    profile.files.push_back(
        {read_only ? Effect::kReadOnly : Effect::kReadWrite, {.base = *folder}, element.origin()});
  }
  table.refuse_the_rest();
}

void parse_commands(Table& table, std::vector<DeniedCommand>& commands) {
  if (const auto list = table.take("denied")) {
    for (const Value& element : list->list()) {
      if (!has_room(element, commands.size(), kMaxCommandRules, "commands")) break;
      if (auto program = program_in(element)) {
        commands.push_back({.program = std::move(*program), .origin = element.origin()});
      }
    }
  }
  if (const auto list = table.take("denied_with_args")) {
    for (const Value& element : list->tables()) {
      if (!has_room(element, commands.size(), kMaxCommandRules, "commands")) break;
      if (auto command = denied_with_args(element)) commands.push_back(std::move(*command));
    }
  }
  table.refuse_the_rest();
}

void parse_guard(Table& table, Profile& profile) {
  const auto list = table.take("allow");
  for (const Value& element : list ? list->list() : std::vector<Value>()) {
    if (!has_room(element, profile.guard_allow.size(), kMaxCommandRules, "commands")) break;
    std::string text(element.text().value_or(""));
    std::ranges::replace(text, '\t', ' ');
    GuardException exception{.origin = element.origin()};
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view word = policy::take_until(rest, ' ');
      if (!word.empty()) exception.words.emplace_back(word);
    }
    if (exception.words.empty()) continue;
    if (const std::string problem = policy::guard::problem_with_entry(text); !problem.empty()) {
      element.report(problem);
    }
    add_wire_exceptions(exception, profile.rules);
    profile.guard_allow.push_back(std::move(exception));
  }
  table.refuse_the_rest();
}

void parse_identity(Table& table, Process& process) {
  process.user = account_in(table, "run_as_user");
  process.group = account_in(table, "run_as_group");
  if (const auto value = table.take("landlock_compatibility")) {
    const std::string name = policy::lowered(value->text().value_or("best_effort"));
    process.landlock_required = {name == "hard_requirement", value->origin()};
    if (name != "hard_requirement" && name != "best_effort") {
      value->report(R"(expected "best_effort" or "hard_requirement".)");
    }
  }
}

}  // namespace stashbase::profiles
