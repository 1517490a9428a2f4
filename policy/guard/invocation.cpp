#include "policy/guard/invocation.h"

#include "policy/guard/guard.h"
#include "policy/guard/table.h"

namespace stashbase::policy::guard {
namespace {

using Line = std::span<const std::string>;

// "/opt/yarn-4.1.0.cjs" and "yarn@stable" are "yarn". Some file systems ignore letter case.
std::string plain_name(std::string_view program) {
  program.remove_prefix(program.rfind('/') + 1);
  std::string name = lowered(take_until(program, '@'));
  for (const std::string_view extension : {".js", ".cjs", ".mjs", ".exe"}) {
    if (name.ends_with(extension)) name.resize(name.size() - extension.size());
  }
  const std::size_t version = name.find_first_of("0123456789");
  if (version == std::string::npos) return name;
  // The "t" is for python3.13t.
  if (name.find_first_not_of("0123456789.t", version) != std::string::npos) return name;
  name.resize(version);
  if (name.ends_with("-v") || name.ends_with("_v")) name.pop_back();
  name.resize(name.find_last_not_of("-_.") + 1);
  return name;
}

std::string_view look_up(const TextMap<std::string>& tools, std::string_view name) {
  const auto found = tools.find(name);
  return found == tools.end() ? std::string_view() : found->second;
}

// Splits "-Impip" into "-m" and "pip": the first letter that is more than a flag, and the rest.
std::pair<std::string, std::string_view> split_option(const Interpreter& interpreter,
                                                      std::string_view word) {
  if (word.starts_with("--")) return {std::string(take_until(word, '=')), word};
  for (std::size_t i = 1; i < word.size(); ++i) {
    const std::string name{'-', word[i]};
    if (name == interpreter.module || any_word_matches(interpreter.values, name) ||
        any_word_matches(interpreter.inline_code, name))
      return {name, word.substr(i + 1)};
  }
  return {};
}

Invocation interpreted(const Interpreter& interpreter, Line rest) {
  while (!rest.empty()) {
    const std::string& word = rest.front();
    rest = rest.subspan(1);
    if (!word.starts_with('-') || word == "-") return {tool_of(word), rest};
    auto [name, value] = split_option(interpreter, word);
    if (any_word_matches(interpreter.inline_code, name)) break;
    const bool is_module = !name.empty() && name == interpreter.module;
    if ((is_module || any_word_matches(interpreter.values, name)) && value.empty() &&
        !rest.empty()) {
      value = rest.front();
      rest = rest.subspan(1);
    }
    if (is_module) return {look_up(programs().modules, value), rest};
  }
  return {};
}

}  // namespace

std::string_view tool_of(std::string_view program) {
  return look_up(programs().tools, plain_name(program));
}

bool is_guarded(std::string_view program) {
  const std::string name = plain_name(program);
  return programs().tools.contains(name) || programs().interpreters.contains(name);
}

std::optional<Invocation> invocation_of(Line line) {
  if (line.empty()) return std::nullopt;
  if (const auto tool = tool_of(line.front()); !tool.empty())
    return Invocation{tool, line.subspan(1)};
  const auto found = programs().interpreters.find(plain_name(line.front()));
  if (found == programs().interpreters.end()) return std::nullopt;
  const Invocation invocation = interpreted(found->second, line.subspan(1));
  if (!any_word_matches(found->second.runs, invocation.tool)) return std::nullopt;
  return invocation;
}

}  // namespace stashbase::policy::guard
