#include <fmt/core.h>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <stdexcept>

#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "policy/guard/guard.h"
#include "policy/guard/pattern.h"
#include "policy/text.h"
#include "profiles/agreement.h"

namespace stashbase::cli {
namespace {

namespace guard = policy::guard;

struct Wording {
  std::string_view code;
  std::string_view text;
};

Wording wording_of(guard::Verdict::Kind kind) {
  using enum guard::Verdict::Kind;
  if (kind == kUnguarded) return {"unguarded", "ALLOWED (not guarded)"};
  if (kind == kReadOnly) return {"read_only", "ALLOWED (read-only)"};
  if (kind == kExcepted) return {"excepted", "ALLOWED (by the profile)"};
  return {"mutating", "BLOCKED (mutating — requires auth)"};
}

// Without a profile option, the tables alone decide, as they do for the wrappers.
guard::Words exceptions(const Arguments& arguments) {
  if (!has_profile_option(arguments)) return {};
  const profiles::Profile profile =
      profiles::load_profile(selected_profile(arguments), profiles::Folders::from_environment());
  return profiles::guard_entries(profile);
}

int check(const Arguments& arguments) {
  guard::Words line = arguments.operands;
  // A command in quotes must not pass as one unguarded name.
  if (line.size() == 1) line = guard::split_words(line[0]);
  if (line.empty())
    throw std::invalid_argument(
        "a command is needed, as in `stashbase guard check terraform plan`.");
  const guard::Verdict verdict = guard::judge(line, exceptions(arguments));
  const Wording wording = wording_of(verdict.kind);
  const std::string shown = policy::printable(guard::joined(line));
  if (arguments.has("--json")) {
    boost::json::object result = {{"decision", verdict.blocked() ? "deny" : "allow"},
                                  {"kind", wording.code},
                                  {"line", shown}};
    if (!verdict.command.empty()) result["command"] = verdict.command;
    if (verdict.blocked()) result["reason"] = verdict.reason;
    if (!verdict.entry.empty()) result["allow"] = verdict.entry;
    print(boost::json::serialize(result) + '\n');
  } else {
    const Style style = verdict.blocked() ? Style::kBad : Style::kGood;
    print(fmt::format("{}: {}\n", styled(style, wording.text), shown));
    if (verdict.blocked()) note(fmt::format("`{}` {}.", verdict.command, verdict.reason));
    if (verdict.blocked() && !verdict.entry.empty())
      note(fmt::format("a profile permits it with [guard] allow = [\"{}\"]", verdict.entry));
  }
  return verdict.blocked() ? 1 : 0;
}

}  // namespace

Command guard_check_command() {
  return {
      .name = "guard check",
      .summary = "Say whether a command is read-only, without running it; exit 1 if it is blocked",
      .options = with_profile_options({}),
      .operand = {Operand::Kind::kCommand, "COMMAND", "The tool and its arguments"},
      .examples = {{"Check a command", "stashbase guard check terraform apply"},
                   {"Count a profile's exceptions",
                    "stashbase guard check --profile coding npm ci"}},
      .run = check,
  };
}

}  // namespace stashbase::cli
