// What the completion scripts ask. The answer's first line is "files", "folders", "programs" or
// "words"; after "words", each line is a word, perhaps with a tab and its description.
#include <algorithm>
#include <set>
#include <utility>

#include "launcher/cli/catalogue.h"
#include "launcher/cli/terminal.h"
#include "launcher/doctor/tools.h"
#include "policy/text.h"
#include "profiles/find.h"
#include "profiles/layers.h"
#include "profiles/presets.h"

namespace stashbase::cli {
namespace {

using Names = std::set<std::string>;

// A repository chooses its files' names, and a shell would run some of them.
bool is_plain(std::string_view name) {
  return std::ranges::all_of(name, [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || c == '-' || c == '_' || c == '.';
  });
}

Names as_names(const std::vector<std::string_view>& words) { return {words.begin(), words.end()}; }

Names profile_names() {
  Names names;
  for (const profiles::ProfileText& profile : profiles::available_profiles(
           profiles::Selection::Search::kAuto, profiles::Folders::from_environment())) {
    if (is_plain(profile.name)) names.insert(profile.name);
  }
  return names;
}

// The answer for the word that is being typed.
class Answer {
 public:
  explicit Answer(std::string_view typed) : typed_(typed) {}

  void offer(std::string_view word, std::string_view description = {}) {
    if (!word.starts_with(typed_)) return;
    text_.append(word).append(description.empty() ? "" : "\t").append(description) += '\n';
  }

  void offer_values(std::string_view kind, const std::vector<std::string_view>& choices,
                    const std::string& prefix = {}) {
    Names names = as_names(choices);
    if (kind == "PROFILE") names = profile_names();
    if (kind == "PRESET") names = as_names(profiles::preset_names());
    if (kind == "LAYER") {
      for (auto& name : profiles::layer_names(profiles::Folders::from_environment()))
        names.insert(std::move(name));
    }
    if (kind == "TOOL") {
      for (const doctor::Tool& tool : doctor::known_tools()) names.insert(tool.programs.front());
    }
    for (const std::string& name : names) offer(prefix + name);
    if (kind == "FILE" || kind == "DIR") text_ = kind == "FILE" ? "files\n" : "folders\n";
  }

  void offer_values(const Option& option, const std::string& prefix = {}) {
    offer_values(option.name == "--profile" ? "PROFILE" : option.value, option.choices, prefix);
  }

  const std::string& text() const { return text_; }

 private:
  std::string_view typed_;
  std::string text_ = "words\n";
};

std::optional<Option> option_with_value(const Command& command, std::string_view name) {
  const auto option = std::ranges::find(command.options, name, &Option::name);
  if (option == command.options.end() || option->value.empty()) return std::nullopt;
  return *option;
}

std::string answer_for(std::span<const std::string> before, std::string_view typed) {
  const Command* command = &all_commands().front();
  std::optional<Option> pending;  // its value comes next
  std::size_t operands = 0;
  bool options_ended = false;
  for (const std::string& word : before) {
    if (word == "=") continue;  // Bash splits --option=value in three.
    if (std::exchange(pending, std::nullopt)) continue;
    if (!options_ended && word.starts_with('-')) {
      options_ended = word == "--";
      pending = option_with_value(*command, word == "-p" ? "--layer" : word);
    } else if (const Command* member = member_of(*command, word)) {
      command = member;
    } else if (command->operand.kind == Operand::Kind::kCommand) {
      return "files\n";
    } else {
      ++operands;
    }
  }

  Answer answer(typed == "=" ? "" : typed);
  const Operand& operand = command->operand;
  const std::string name(typed.substr(0, typed.find('=')));
  if (pending) {
    answer.offer_values(*pending);
  } else if (!options_ended && typed.starts_with('-')) {
    const auto joined = name == typed ? std::nullopt : option_with_value(*command, name);
    if (joined) answer.offer_values(*joined, name + "=");
    for (const Option& option : options_of(*command)) {
      if (!option.hidden) answer.offer(option.name, option.help);
    }
  } else if (operand.kind == Operand::Kind::kCommand) {
    return "programs\n";
  } else if (operand.kind == Operand::Kind::kPair) {
    return "files\n";
  } else if (operands == 0) {
    for (const Command* member : members_of(*command))
      answer.offer(last_word(*member), member->summary);
    answer.offer_values(operand.name, operand.choices);
  }
  return answer.text();
}

int complete(const Arguments& arguments) {
  const std::span words(arguments.operands);
  if (!words.empty()) print(answer_for(words.first(words.size() - 1), words.back()));
  return 0;
}

}  // namespace

Command complete_command() {
  return {
      .name = "complete",
      .summary = "Answer a completion script",
      .operand = {Operand::Kind::kCommand, "WORD", "The words so far; the last is being typed"},
      .run = complete,
      .hidden = true,
  };
}

}  // namespace stashbase::cli
