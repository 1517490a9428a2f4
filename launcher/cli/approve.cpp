#include <fmt/format.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <cstdio>
#include <ctime>
#include <set>
#include <stdexcept>
#include <thread>

#include "launcher/cli/allow_offer.h"
#include "launcher/cli/command.h"
#include "launcher/cli/confirm.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/trust.h"
#include "policy/text.h"
#include "profiles/find.h"

namespace stashbase::cli {
namespace {

namespace json = boost::json;
namespace live = launcher::live;
using live::Answer;
using policy::printable;
using profiles::Folders;

constexpr std::chrono::milliseconds kPollInterval{300};

struct Choice {
  std::string_view option;
  std::string_view word;  // at the prompt, where its first letter is enough
  Answer answer;
  std::string_view result;
};
constexpr Choice kChoices[] = {{"--once", "once", Answer::kOnce, "allowed once"},
                               {"--session", "run", Answer::kRun, "allowed for this run"},
                               {"--always", "always", Answer::kAlways, "allowed from now on"},
                               {"--deny", "deny", Answer::kDeny, "denied"}};

struct Waiting {
  live::Held held;
  std::string session;
  std::string program;
  std::filesystem::path directory;
};

std::vector<Waiting> all_waiting(const Folders& folders) {
  std::vector<Waiting> waiting;
  for (const live::Run& run : live::list_runs(folders)) {
    for (const live::Held& held : run.held)
      waiting.push_back({held, run.session, run.program, run.directory});
  }
  std::ranges::stable_sort(waiting, {}, [](const Waiting& one) { return one.held.expires; });
  return waiting;
}

std::optional<Waiting> find_waiting(const Folders& folders, std::string_view id) {
  for (Waiting& one : all_waiting(folders)) {
    if (one.held.id == id) return std::move(one);
  }
  return std::nullopt;
}

// A long path or list must not push the host off the screen.
std::string describe(const Waiting& waiting) {
  constexpr std::size_t kLongest = 500;
  constexpr std::size_t kMostOperations = 10;
  const auto cut = [](const std::string& text) {
    if (text.size() <= kLongest) return printable(text);
    return fmt::format("{}... ({} bytes in all)", printable(text.substr(0, kLongest)), text.size());
  };
  const live::Held& held = waiting.held;
  std::string text = fmt::format("{}  {} {}:{}{}\n", printable(held.id), cut(held.method),
                                 printable(held.host), held.port, cut(held.path));
  for (std::size_t i = 0; i < std::min(held.operations.size(), kMostOperations); ++i)
    text += fmt::format("  asks for {}\n", cut(held.operations[i]));
  if (held.operations.size() > kMostOperations)
    text += fmt::format("  and for {} more operations\n", held.operations.size() - kMostOperations);
  for (const std::string& secret : held.secrets)
    text += fmt::format("  with the secret {}\n", printable(secret));
  return text + fmt::format("  from {} in {}\n  held by {}, and denied in {} s\n",
                            printable(waiting.program), printable(waiting.directory.native()),
                            printable(held.rule),
                            std::max<std::int64_t>(held.expires - std::time(nullptr), 0));
}

json::object to_json(const Waiting& waiting) {
  const auto all_printable = [](const std::vector<std::string>& texts) {
    json::array array;
    for (const std::string& text : texts) array.emplace_back(printable(text));
    return array;
  };
  const live::Held& held = waiting.held;
  json::object item{{"id", held.id},
                    {"session", waiting.session},
                    {"method", printable(held.method)},
                    {"host", printable(held.host)},
                    {"port", held.port},
                    {"path", printable(held.path)},
                    {"rule", printable(held.rule)},
                    {"expires", held.expires}};
  item["secrets"] = all_printable(held.secrets);
  item["operations"] = all_printable(held.operations);
  return item;
}

int list(const Arguments& arguments, const Folders& folders) {
  json::array items;
  std::string text;
  for (const Waiting& waiting : all_waiting(folders)) {
    items.push_back(to_json(waiting));
    text += describe(waiting);
  }
  text += text.empty() ? "No request is waiting.\n"
                       : "To answer: stashbase agent approve ID --once, --session, --always or "
                         "--deny\n";
  print(arguments.has("--json") ? json::serialize(items) + '\n' : text);
  return 0;
}

// Returns the exit status.
int give(const Arguments& arguments, const Folders& folders, const std::string& id,
         const Choice& choice, bool at_prompt) {
  std::string text;
  std::vector<live::Reloaded> runs;
  if (choice.answer == Answer::kAlways) {
    const live::Proposal proposal = live::propose(folders, id);
    if (proposal.after != proposal.before) text = to_text(proposal, folders);
    if (!text.empty() && (at_prompt || !proposal.cautions.empty()) && !arguments.has("--yes")) {
      if (!can_confirm())
        throw std::runtime_error("nothing was changed.\n" + text + "To agree, add --yes.");
      if (!launcher::trust::confirm_review(std::exchange(text, {}), "Save this?")) return 1;
    }
    runs = live::accept(folders, proposal);
    if (find_waiting(folders, id)) live::answer(folders, id, Answer::kOnce, "command");
  } else {
    live::answer(folders, id, choice.answer, "command");
  }
  json::object result{{"id", id}, {"answer", choice.word}};
  result["runs"] = cli::to_json(runs);
  print(arguments.has("--json")
            ? json::serialize(result) + '\n'
            : fmt::format("{}{}{} is {}.\n", text, to_text(runs), id, choice.result));
  return status_of(runs);
}

void say(const std::string& text) { std::fputs(text.c_str(), stderr); }

enum class Prompted { kSettled, kSkipped, kEndOfInput };

Prompted prompt(const Arguments& arguments, const Folders& folders, const Waiting& waiting) {
  const std::string& id = waiting.held.id;
  say('\n' + describe(waiting));
  while (true) {
    // What was typed before the question is no answer to it.
    tcflush(STDIN_FILENO, TCIFLUSH);
    say("Allow [o]nce, for this [r]un, [a]lways; [d]eny; or [s]kip? ");
    for (pollfd input{STDIN_FILENO, POLLIN, 0};
         poll(&input, 1, static_cast<int>(kPollInterval.count())) <= 0;) {
      if (find_waiting(folders, id)) continue;
      say("\nIt is no longer waiting.\n");
      // An answer that is already on its way must not meet the next question.
      std::this_thread::sleep_for(std::chrono::seconds(1));
      return Prompted::kSettled;
    }
    std::string line;
    for (char c = 0; c != '\n'; line += c) {
      if (read(STDIN_FILENO, &c, 1) != 1) return Prompted::kEndOfInput;
    }
    const std::string word = policy::lowered(policy::trimmed(line));
    const auto means = [&](std::string_view full) {
      return word == full || word == full.substr(0, 1);
    };
    if (means("skip")) return Prompted::kSkipped;
    const auto* choice = std::ranges::find_if(kChoices, means, &Choice::word);
    if (choice == std::end(kChoices)) continue;
    try {
      give(arguments, folders, id, *choice, true);
    } catch (const std::runtime_error& error) {
      report_error(error.what());
    }
    if (!find_waiting(folders, id)) return Prompted::kSettled;
  }
}

int attend(const Arguments& arguments, const Folders& folders) {
  std::set<std::string> skipped;
  for (bool idle = false;;) {
    std::vector<Waiting> waiting = all_waiting(folders);
    std::erase_if(waiting, [&](const Waiting& one) { return skipped.contains(one.held.id); });
    if (waiting.empty()) {
      if (!std::exchange(idle, true)) say("Waiting for requests. Ctrl-C ends this.\n");
      std::this_thread::sleep_for(kPollInterval);
      continue;
    }
    if (std::exchange(idle, false)) say("\a");
    const Prompted result = prompt(arguments, folders, waiting.front());
    if (result == Prompted::kEndOfInput) return 0;
    if (result == Prompted::kSkipped) skipped.insert(waiting.front().held.id);
  }
}

int approve(const Arguments& arguments) {
  const Choice* chosen = nullptr;
  for (const Choice& choice : kChoices) {
    arguments.refuse_together("--list", choice.option);
    if (chosen != nullptr) arguments.refuse_together(chosen->option, choice.option);
    if (arguments.has(choice.option)) chosen = &choice;
  }
  const Folders folders = Folders::from_environment();
  if (arguments.operands.empty()) {
    // The agent decides which request is the latest.
    if (chosen != nullptr) {
      throw std::invalid_argument(fmt::format(
          "{} needs a request's id. `stashbase agent approve --list` shows them.", chosen->option));
    }
    const bool attends = can_confirm() && !arguments.has("--list") && !arguments.has("--json");
    return (attends ? attend : list)(arguments, folders);
  }
  if (arguments.has("--list")) throw std::invalid_argument("--list shows all. Drop the id.");
  const std::string id = policy::lowered(policy::trimmed(arguments.operands.front()));
  const auto waiting = find_waiting(folders, id);
  if (!waiting) {
    throw std::runtime_error(fmt::format(
        "{} is not waiting for an answer. `stashbase agent approve --list`, outside the sandbox, "
        "shows what is.",
        printable(id)));
  }
  if (chosen != nullptr) return give(arguments, folders, id, *chosen, false);
  if (!can_confirm()) {
    throw std::invalid_argument(
        "there is no terminal to ask at. Add --once, --session, --always or --deny.");
  }
  return prompt(arguments, folders, *waiting) == Prompted::kSettled ? 0 : 1;
}

}  // namespace

Command approve_command() {
  return {
      .name = "agent approve",
      .summary = "Answer the requests that running agents hold for you",
      .options = {{"--list", "", "Only show the requests that wait"},
                  {"--once", "", "Allow this request"},
                  {"--session", "", "Allow it, and the same request until its run ends"},
                  {"--always", "", "Allow it, and save the narrowest rule for it"},
                  {"--deny", "", "Deny it"},
                  {"--yes", "", "Do not ask before a rule is saved"}},
      .operand = {Operand::Kind::kOptional, "ID", "A request that waits; by default each in turn"},
      .examples = {{"In a second terminal, answer requests as they come",
                    "stashbase agent approve"},
                   {"See what waits", "stashbase agent approve --list"}},
      .run = approve,
  };
}

}  // namespace stashbase::cli
