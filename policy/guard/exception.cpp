#include "policy/guard/exception.h"

#include <fmt/format.h>

#include <algorithm>

#include "policy/guard/guard.h"
#include "policy/guard/invocation.h"

namespace stashbase::policy::guard {
namespace {

using Option = Reading::Option;
using Operand = Reading::Operand;

constexpr std::string_view kEnd = "$";
constexpr std::size_t kMaxSuggestedWords = 16;
constexpr std::size_t kMaxSuggestedWordBytes = 100;

std::vector<Operand> words_of(const Reading& reading) {
  std::vector<Operand> words;
  words.reserve(reading.command.size() + reading.operands.size());
  for (const std::string& word : reading.command)
    words.push_back({word, !reading.obscured_by.empty()});
  words.insert(words.end(), reading.operands.begin(), reading.operands.end());
  return words;
}

bool names(const Reading& entry, const Option& option) {
  return std::ranges::any_of(entry.options, [&](const Option& wanted) {
    if (wanted.name != option.name) return false;
    if (!wanted.value) return !option.value || option.value == "true";
    return word_matches(*wanted.value, option.value.value_or(""));
  });
}

// Each of the entry's options is there, and is never given another value.
bool has_options(const Reading& entry, const Reading& line) {
  return std::ranges::all_of(entry.options, [&](const Option& wanted) {
    bool present = false;
    for (const Option& option : line.options) {
      if (option.name != wanted.name) continue;
      if (!names(entry, option)) return false;
      present |= !option.doubtful || wanted.doubtful;
    }
    return present;
  });
}

// Means itself in an entry and in a TOML string, and is no URL, which might hold a password.
bool is_plain(std::string_view word) {
  return !word.empty() && word.size() <= kMaxSuggestedWordBytes &&
         word.find("://") == std::string_view::npos && std::ranges::all_of(word, [](char c) {
           return is_letter(c) || is_digit(c) ||
                  std::string_view("@/._-=:+^~[],<>").find(c) != std::string_view::npos;
         });
}

std::string spelled(const Option& option, bool with_value) {
  if (!option.value) return option.name;
  return fmt::format("{}={}", option.name,
                     with_value && is_plain(*option.value) ? *option.value : "*");
}

// `entry`, kept to the packages or the script that `line` names. Empty if they cannot be written.
std::string with_operands(std::string entry, const Reading& line) {
  if (line.operands.size() + line.options.size() > kMaxSuggestedWords) return {};
  for (const Operand& operand : line.operands) {
    if (!is_plain(operand.text)) return {};
    entry += ' ' + operand.text;
    if (line.child) return entry;
  }
  for (const Option& option : line.options) {
    if (!is_plain(option.name)) return {};
    if (!option.known) entry += ' ' + spelled(option, false);
  }
  return fmt::format("{} {}", entry, kEnd);
}

}  // namespace

bool permits(std::string_view entry, const Table& table, const Reading& line,
             const Triggers& triggers) {
  Words text = split_words(entry);
  const bool closed = !text.empty() && text.back() == kEnd;
  if (closed) text.pop_back();
  const auto invocation = invocation_of(text);
  if (!invocation || invocation->tool != table.name) return false;
  Reading wanted = read_arguments(table, invocation->arguments);
  if (wanted.command.empty() && (closed || !wanted.options.empty()))
    wanted.command = split_words(table.bare);

  const auto patterns = words_of(wanted);
  const auto words = words_of(line);
  if (words.size() < patterns.size() || (closed && words.size() > patterns.size())) return false;
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (!word_matches(patterns[i].text, words[i].text)) return false;
    if (words[i].doubtful && !patterns[i].doubtful) return false;
  }
  if (!has_options(wanted, line)) return false;
  const auto expected = [&](const Option& option) { return option.known || names(wanted, option); };
  if (closed && !std::ranges::all_of(line.options, expected)) return false;
  return wanted.options.empty() ||
         std::ranges::all_of(triggers, [&](const Option* one) { return names(wanted, *one); });
}

std::string narrowest_entry(const Table& table, const Reading& line, const Triggers& triggers) {
  if (!line.obscured_by.empty() || !std::ranges::all_of(line.command, is_plain)) return {};
  std::string command(trimmed(table.name + ' ' + joined(line.command)));
  Words options;
  for (const Option* option : triggers) {
    // A method narrows the entry; any other value is data.
    std::string word = spelled(*option, option->name == "--method");
    if (options.size() < kMaxSuggestedWords && is_plain(option->name) &&
        std::ranges::count(options, word) == 0)
      options.push_back(std::move(word));
  }
  for (const std::string& entry :
       {line.named ? with_operands(command, line) : "",
        options.empty() ? "" : fmt::format("{} {}", command, joined(options))}) {
    if (permits(entry, table, line, triggers)) return entry;
  }
  return command;
}

std::string problem_with_entry(std::string_view entry) {
  const Words words = split_words(entry);
  if (!invocation_of(words)) {
    return fmt::format("\"{}\" does not start with a guarded tool. Those are {}.", printable(entry),
                       fmt::join(tool_names(), ", "));
  }
  if (std::find(words.begin(), words.end() - 1, kEnd) != words.end() - 1)
    return fmt::format("\"{}\" goes on after \"$\", which must be its last word.",
                       printable(entry));
  return {};
}

}  // namespace stashbase::policy::guard
