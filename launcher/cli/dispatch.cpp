// The only file that includes CLI11.
#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "policy/text.h"
#include "profiles/spelling.h"

namespace stashbase::cli {
namespace {

using Words = std::vector<std::string>;

std::string_view last_word(std::string_view name) { return name.substr(name.rfind(' ') + 1); }

std::string full_name(const Command& command) {
  return command.name.empty() ? "stashbase" : fmt::format("stashbase {}", command.name);
}

std::vector<const Command*> members_of(const Command& group, std::span<const Command> commands) {
  std::vector<const Command*> members;
  for (const Command& command : commands) {
    const std::string_view parent =
        command.name.substr(0, command.name.size() - last_word(command.name).size());
    if (!command.name.empty() && policy::trimmed(parent) == group.name) members.push_back(&command);
  }
  return members;
}

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options = command.options;
  options.insert(options.end(), global_options().begin(), global_options().end());
  return options;
}

std::string help_of(const Command& command, std::span<const Command> commands) {
  constexpr int kColumn = 26;
  const Operand& operand = command.operand;
  std::string help = fmt::format("{}\n\nUsage: {} {}", command.summary, full_name(command),
                                 command.run == nullptr ? "COMMAND" : "[OPTIONS]");
  if (operand.kind == Operand::Kind::kPair) {
    help += fmt::format(" {0}\n\n  {0:{1}} {2}", operand.name, kColumn, operand.help);
  } else if (operand.kind != Operand::Kind::kNone) {
    help += operand.kind == Operand::Kind::kCommand ? fmt::format(" [-- {}...]", operand.name)
                                                    : fmt::format(" [{}]", operand.name);
    help += fmt::format("\n\n  {:{}} {}", operand.name, kColumn, operand.help);
  }
  if (command.run == nullptr) help += "\n\nCommands:";
  for (const Command* member : members_of(command, commands)) {
    help += fmt::format("\n  {:{}} {}", last_word(member->name), kColumn, member->summary);
  }
  help += "\n\nOptions:\n";
  for (const Option& option : options_of(command)) {
    if (option.hidden) continue;
    help += fmt::format("  {:{}} {}", fmt::format("{} {}", option.name, option.value), kColumn,
                        option.help);
    help += option.choices.empty() ? "\n" : fmt::format(" ({})\n", fmt::join(option.choices, ", "));
  }
  if (!command.examples.empty()) help += "\nExamples:\n";
  for (const Example& example : command.examples) {
    help += fmt::format("  # {}\n  {}\n", example.purpose, example.line);
  }
  return help;
}

[[noreturn]] void throw_usage(const Command& command, std::string_view problem,
                              const std::string& hint = {}) {
  throw std::invalid_argument(fmt::format("{}. {}{}See `{} --help`.", policy::printable(problem),
                                          hint, hint.empty() ? "" : " ", full_name(command)));
}

// Takes the command's name out of `words`. Only flags may stand among its parts.
const Command& take_command(std::span<const Command> commands, Words& words) {
  const Command* command = &commands.front();
  while (command->run == nullptr) {
    const auto word = std::ranges::find_if(
        words, [](const std::string& w) { return w == "--" || !w.starts_with('-'); });
    if (word == words.end() || *word == "--") break;
    const auto members = members_of(*command, commands);
    std::vector<std::string_view> names;
    names.reserve(members.size());
    for (const Command* member : members) names.push_back(last_word(member->name));
    const auto name = std::ranges::find(names, *word);
    if (name != names.end()) {
      command = members[static_cast<std::size_t>(name - names.begin())];
      words.erase(word);
    } else if (*word == "help") {
      *word = "--help";
    } else {
      throw_usage(*command, fmt::format("unknown command \"{}\"", *word),
                  profiles::did_you_mean(*word, names));
    }
  }
  return *command;
}

// Takes out the operands, which CLI11 would rewrite (it splits "[a,b]"). What follows the first
// word of a command to run is not ours to read.
Words take_operands(const Command& command, const std::vector<Option>& options, Words& words) {
  Words ours;
  Words operands;
  bool ended = false;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!ended && *word == "--") {
      ended = true;
    } else if (ended || !word->starts_with('-')) {
      operands.push_back(*word);
      ended = ended || command.operand.kind == Operand::Kind::kCommand;
    } else {
      const std::string name = *word == "-h" ? "--help" : word->substr(0, word->find('='));
      const auto option = std::ranges::find(options, name, &Option::name);
      if (option == options.end()) {
        std::vector<std::string_view> names;
        names.reserve(options.size());
        for (const Option& known : options) names.push_back(known.name);
        throw_usage(command, "unknown option " + name, profiles::did_you_mean(name, names));
      }
      const bool joined = word->find('=') != std::string::npos;
      if (option->value.empty() && joined) throw_usage(command, name + " takes no value");
      if (!option->value.empty() && !option->repeatable && std::ranges::count(ours, name) > 0) {
        throw_usage(command, name + " is given more than once");
      }
      ours.push_back(name);
      if (option->value.empty()) continue;
      std::string value;
      if (joined) {
        value = word->substr(name.size() + 1);
      } else if (word + 1 != words.end()) {
        value = *++word;
      }
      if (value.empty() || value.starts_with("--")) {
        throw_usage(command, fmt::format("{} needs a value: {} {}", name, name, option->value));
      }
      ours.push_back(value);
    }
  }
  words = std::move(ours);
  return operands;
}

Arguments parse(const Command& command, Words words) {
  const std::vector<Option> options = options_of(command);
  Arguments arguments{.operands = take_operands(command, options, words)};
  std::size_t most = command.operand.kind == Operand::Kind::kOptional ? 1 : 0;
  if (command.operand.kind == Operand::Kind::kPair) most = 2;
  if (command.operand.kind != Operand::Kind::kCommand && arguments.operands.size() > most) {
    throw_usage(command, fmt::format("unexpected argument \"{}\"", arguments.operands[most]));
  }

  CLI::App parser;
  parser.set_help_flag();
  for (const Option& option : options) {
    const std::string name(option.name);
    if (option.value.empty()) {
      parser.add_flag(name);
      continue;
    }
    CLI::Option* added = parser.add_option(name);
    if (option.repeatable) added->take_all();
    if (!option.choices.empty())
      added->check(CLI::IsMember(Words(option.choices.begin(), option.choices.end())));
  }
  try {
    std::ranges::reverse(words);
    parser.parse(words);
  } catch (const CLI::ParseError& error) {
    throw_usage(command, error.what());
  }
  for (const Option& option : options) {
    const Words& given = parser.get_option(std::string(option.name))->results();
    if (!given.empty()) arguments.options.emplace(option.name, given);
  }
  return arguments;
}

}  // namespace

const std::vector<Option>& global_options() {
  static const std::vector<Option> options = {
      {"--json", "", "Print results as JSON"},
      {"--silent", "", "Print no banner, summary or warning"},
      {"--help", "", "Print this help"},
      {"--version", "", "Print the version"},
  };
  return options;
}

int dispatch(std::span<const Command> commands, std::span<char* const> words) {
  try {
    Words rest(words.begin(), words.end());
    const Command& command = take_command(commands, rest);
    const Arguments arguments = parse(command, std::move(rest));
    if (arguments.has("--help") || arguments.has("--version")) {
      print(arguments.has("--help") ? help_of(command, commands)
                                    : "stashbase " STASHBASE_VERSION "\n");
      return 0;
    }
    if (command.run == nullptr) {
      throw std::invalid_argument("a command is missing.\n\n" + help_of(command, commands));
    }
    if (command.operand.kind == Operand::Kind::kPair && arguments.operands.size() != 2) {
      throw_usage(command, fmt::format("two arguments are needed: {}", command.operand.name));
    }
    if (arguments.has("--silent")) silence();
    return command.run(arguments);
  } catch (const std::exception& error) {
    report_error(error.what());
    return kFailureStatus;
  }
}

}  // namespace stashbase::cli
