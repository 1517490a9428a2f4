#include "policy/guard/reading.h"

#include <algorithm>
#include <utility>

namespace stashbase::policy::guard {
namespace {

// Deeper than any tool's tree of commands.
constexpr std::size_t kMaxCommandWords = 10;

class Reader {
 public:
  Reader(const Table& table, std::span<const std::string> arguments)
      : table_(table), rest_(arguments), known_{&table.options} {
    while (!rest_.empty()) read(take());
    const auto& operands = reading_.operands;
    if (operands.size() == 1 && reading_.options.empty() && !operands[0].text.starts_with('-') &&
        any_word_matches(table_.help, operands[0].text))
      reading_.help = true;
  }

  Reading result() && { return std::move(reading_); }

 private:
  enum class Arity { kUnknown, kFlag, kValue };

  static bool is_option(std::string_view word) { return word.size() > 1 && word.front() == '-'; }

  const std::string& take() {
    const std::string& word = rest_.front();
    rest_ = rest_.subspan(1);
    return word;
  }

  void read(const std::string& word) {
    const bool may_be_value = std::exchange(awaits_value_, false);
    const bool dashed = !options_ended_ && is_option(word);
    doubtful_ = all_doubtful_ || (may_be_value && !(dashed && table_.dashless_values));
    if (!dashed) return read_word(word);
    if (word == "--") {
      // A tool with a default command may have settled on that one by now.
      all_doubtful_ = doubtful_ || (reading_.command.empty() && !table_.bare.empty());
      options_ended_ = !doubtful_;
      if (!doubtful_) last_option_ = word;
    } else if (word.starts_with("--") || table_.single_dash) {
      read_long(word);
    } else {
      read_letters(std::string_view(word).substr(1));
    }
  }

  // Gives `name` its usual spelling.
  Arity look_up(std::string& name) const {
    for (const Options* options : known_) {
      for (const Words* list : {&options->values, &options->flags}) {
        const auto found = std::ranges::find_if(
            *list, [&](const std::string& spellings) { return word_matches(spellings, name); });
        if (found == list->end()) continue;
        name = found->substr(found->rfind('|') + 1);
        return list == &options->values ? Arity::kValue : Arity::kFlag;
      }
    }
    return any_word_matches(table_.help, name) ? Arity::kFlag : Arity::kUnknown;
  }

  void read_long(std::string_view word) {
    const bool has_value = word.find('=') != std::string_view::npos;
    std::string name(take_until(word, '='));
    if (table_.single_dash && name.size() > 2 && name[1] != '-') name.insert(0, "-");
    const Arity arity = look_up(name);
    add_option(name, arity, has_value ? std::optional<std::string>(word) : std::nullopt);
  }

  void read_letters(std::string_view letters) {
    while (!letters.empty()) {
      std::string name{'-', letters.front()};
      letters.remove_prefix(1);
      const Arity arity = look_up(name);
      if (letters.starts_with('=') || (arity == Arity::kValue && !letters.empty())) {
        // Before the command, a letter of unknown meaning may stand for any of its options.
        if (arity == Arity::kUnknown && !complete_) awaits_value_ = true;
        return add_option(name, arity, std::string(letters.substr(letters[0] == '=' ? 1 : 0)));
      }
      add_option(name, arity, std::nullopt);
      // The other letters may be its value.
      if (arity == Arity::kUnknown) doubtful_ = true;
    }
  }

  void add_option(const std::string& name, Arity arity, std::optional<std::string> value) {
    last_option_ = name;
    if (!value && arity == Arity::kValue && !doubtful_ && !rest_.empty() &&
        !((table_.dashless_values || table_.loose_flags) && is_option(rest_.front())))
      value = take();
    if (!value && arity != Arity::kFlag) awaits_value_ = true;

    if (table_.loose_flags) reading_.help = false;
    if (any_word_matches(table_.help, name))
      reading_.help = !value && (reading_.help || !doubtful_);
    const bool stray = arity != Arity::kValue && value && value != "true" && value != "false";
    reading_.options.push_back({name, value, arity != Arity::kUnknown && !stray, doubtful_});
    if (table_.loose_flags && stray) {
      doubtful_ = true;
      read_word(*value);
    }
  }

  void read_word(const std::string& word) {
    if (complete_) return add_operand(word);
    Words& command = reading_.command;
    if (command.empty() && any_word_matches(table_.skipped, word)) return;
    if (doubtful_ && reading_.obscured_by.empty()) reading_.obscured_by = last_option_;
    if (table_.loose_flags && word_matches("false|null", word)) reading_.help = false;
    const auto& aliases = command.empty() ? table_.aliases : table_.subcommand_aliases;
    const auto alias = aliases.find(word);
    command.push_back(alias == aliases.end() ? word : alias->second);
    if (!continues()) end_command();
  }

  bool listed() const {
    const Words& command = reading_.command;
    return command_matches(table_.read, command) || command_matches(table_.mutating, command) ||
           command_matches(table_.credentials, command);
  }

  bool continues() const {
    const Words& command = reading_.command;
    if (command_matches(table_.groups, command)) return true;
    return command.size() < kMaxCommandWords && !listed() &&
           (command_matches(table_.services, command) ||
            any_word_matches(table_.nouns, command.back()));
  }

  void end_command() {
    complete_ = true;
    Words& command = reading_.command;
    std::optional<std::string> script;
    if (command.size() == 1 && !listed()) {
      if (table_.plugins) options_ended_ = reading_.child = true;
      // An exception's pattern stands for listed commands too.
      if (!table_.fallback.empty() && command[0].find_first_of("*|") == std::string::npos)
        script = std::exchange(command[0], table_.fallback);
    }
    for (const Syntax& syntax : table_.syntax) {
      if (!command_matches(syntax.commands, command)) continue;
      known_.insert(known_.begin(), &syntax.options);
      reading_.child |= syntax.child;
      reading_.named |= syntax.named;
    }
    if (script) add_operand(*script);
  }

  void add_operand(const std::string& word) {
    reading_.operands.push_back({word, doubtful_});
    if (table_.loose_flags) reading_.help = false;
    if (!reading_.child) return;
    if (doubtful_) {
      all_doubtful_ = true;
    } else {
      options_ended_ = true;
    }
  }

  const Table& table_;
  std::span<const std::string> rest_;
  std::vector<const Options*> known_;
  Reading reading_;
  std::string last_option_;
  bool complete_ = false;  // the command has been read
  bool options_ended_ = false;
  bool awaits_value_ = false;  // the next argument may be the last option's value
  bool doubtful_ = false;      // the present argument
  bool all_doubtful_ = false;
};

}  // namespace

Reading read_arguments(const Table& table, std::span<const std::string> arguments) {
  return Reader(table, arguments).result();
}

}  // namespace stashbase::policy::guard
