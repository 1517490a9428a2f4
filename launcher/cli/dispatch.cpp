// Reads the command line in one pass. Operands and values reach a command byte for byte.
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "launcher/cli/catalogue.h"
#include "launcher/cli/terminal.h"
#include "policy/text.h"
#include "profiles/spelling.h"

namespace stashbase::cli {
namespace {

class Parser {
 public:
  explicit Parser(std::span<char* const> words) : words_(words) {
    while (!words_.empty()) read(take());
  }

  const Command& command() const { return *command_; }
  const Arguments& arguments() const { return arguments_; }

  // Not for --help, which is wanted most when the rest is wrong.
  void check_operands() const {
    using enum Operand::Kind;
    const Operand& operand = command_->operand;
    const auto& given = arguments_.operands;
    if (operand.kind == kCommand) return;
    const std::size_t most = operand.kind == kPair ? 2 : operand.kind == kNone ? 0 : 1;
    if (given.size() > most) refuse(fmt::format("unexpected argument \"{}\"", given[most]));
    if (given.size() < most && operand.kind != kOptional) {
      refuse(fmt::format("{} needed: {}", most == 2 ? "two arguments are" : "an argument is",
                         operand.name));
    }
    for (const std::string& value : given) check_choice(operand.name, value, operand.choices);
  }

 private:
  [[noreturn]] void refuse(std::string_view problem, const std::string& hint = {}) const {
    throw std::invalid_argument(fmt::format("{}. {}{}See `{} --help`.", policy::printable(problem),
                                            hint, hint.empty() ? "" : " ", full_name(*command_)));
  }

  std::string_view take() {
    const std::string_view word = words_.front();
    words_ = words_.subspan(1);
    return word;
  }

  void read(std::string_view word) {
    if (!options_ended_ && word == "--") {
      options_ended_ = true;
    } else if (!options_ended_ && word.starts_with('-') && word != "-") {
      read_option(word == "-h" ? "--help" : word == "-p" ? "--layer" : word);
    } else if (!options_ended_ && !members_of(*command_).empty()) {
      enter(word);
    } else {
      arguments_.operands.emplace_back(word);
      // What follows the first word of a command to run is not ours to read.
      if (command_->operand.kind == Operand::Kind::kCommand) options_ended_ = true;
    }
  }

  void enter(std::string_view word) {
    if (word == "help") return read_option("--help");
    const Command* member = member_of(*command_, word);
    if (member == nullptr) {
      std::vector<std::string_view> names;
      for (const Command* known : members_of(*command_)) names.push_back(last_word(*known));
      refuse(fmt::format("unknown command \"{}\"", word), profiles::did_you_mean(word, names));
    }
    command_ = member;
    // The member must take the options that stood before its name, too.
    for (const auto& given : arguments_.options) option_named(given.first);
  }

  Option option_named(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const Option& option : options_of(*command_)) {
      if (option.name == name) return option;
      if (!option.hidden) names.push_back(option.name);
    }
    refuse(fmt::format("unknown option {}", name), profiles::did_you_mean(name, names));
  }

  void read_option(std::string_view word) {
    const std::string name(word.substr(0, word.find('=')));
    const bool joined = name.size() < word.size();
    const Option option = option_named(name);
    std::vector<std::string>& values = arguments_.options[name];
    if (option.value.empty()) {
      if (joined) refuse(name + " takes no value");
      return;
    }
    if (!values.empty() && !option.repeatable) refuse(name + " is given more than once");
    const std::string_view value = joined           ? word.substr(name.size() + 1)
                                   : words_.empty() ? ""
                                                    : take();
    if (value.empty() || value.starts_with("--"))
      refuse(fmt::format("{0} needs a value: {0} {1}", name, option.value));
    check_choice(name, value, option.choices);
    values.emplace_back(value);
  }

  void check_choice(std::string_view name, std::string_view value,
                    const std::vector<std::string_view>& choices) const {
    if (choices.empty() || std::ranges::find(choices, value) != choices.end()) return;
    refuse(fmt::format("{} is one of {}, not \"{}\"", name, fmt::join(choices, ", "), value),
           profiles::did_you_mean(value, choices));
  }

  std::span<char* const> words_;
  const Command* command_ = &all_commands().front();
  Arguments arguments_;
  bool options_ended_ = false;
};

}  // namespace

int dispatch(std::span<char* const> words) {
  try {
    const Parser parser(words);
    const Command& command = parser.command();
    const Arguments& arguments = parser.arguments();
    if (arguments.has("--help") || arguments.has("--version")) {
      print(arguments.has("--help") ? help_of(command) : "stashbase " STASHBASE_VERSION "\n");
      return 0;
    }
    parser.check_operands();
    if (command.run == nullptr) {
      throw std::invalid_argument("a command is missing.\n\n" + help_of(command));
    }
    if (arguments.has("--silent")) silence();
    return command.run(arguments);
  } catch (const std::exception& error) {
    report_error(error.what());
    return kFailureStatus;
  }
}

}  // namespace stashbase::cli
