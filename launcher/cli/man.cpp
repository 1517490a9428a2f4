#include <fmt/core.h>

#include "launcher/cli/catalogue.h"
#include "launcher/cli/terminal.h"

namespace stashbase::cli {
namespace {

constexpr std::string_view kOpening = ".TH STASHBASE 1 \"\" \"stashbase " STASHBASE_VERSION R"("
.nh
.ad l
.SH NAME
stashbase \- run AI coding agents in a sandbox, with keys that they never see
.SH SYNOPSIS
.B stashbase
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
The agent's only way out of the sandbox is a proxy that lasts for one run.
The agent holds placeholders, and the proxy swaps them for secrets in the requests that a profile
allows.
.SH OPTIONS
Every command takes these.
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
A run ends with the agent's status: 128+n after signal n, and 127 if the agent is not found.
A command that checks something exits 1 if the check fails.
Wrong usage and stashbase's own failures exit 2.
.SH ENVIRONMENT
.TP
.BR XDG_CONFIG_HOME ", " XDG_STATE_HOME
Take the place of ~/.config and ~/.local/state below.
.TP
.B NO_COLOR
Turns colour off.
.SH FILES
.TP
.I .stashbase/agents/NAME.toml
The project's profiles.
.TP
.I ~/.config/stashbase/agents/NAME.toml
Your own profiles.
.TP
.I ~/.local/state/stashbase/audit/
The audit log.
)";

// One line of roff that shows `text` as it would be typed.
std::string line_of(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\':
        line += "\\e";
        break;
      case '-':
        line += "\\-";
        break;
      case '\'':
        line += "\\(aq";
        break;
      case '`':
        line += "\\(ga";
        break;
      case '~':
        line += "\\(ti";
        break;
      default:
        line += c;
    }
  }
  return line + '\n';
}

void add_entries(std::string& page, const std::vector<Entry>& entries) {
  for (const auto& [term, text] : entries) page += ".TP\n.B\n" + line_of(term) + line_of(text);
}

int man(const Arguments&) {
  std::string page(kOpening);
  add_entries(page, entries_of({}, global_options()));
  page += ".SH COMMANDS\n";
  for (const Command& command : all_commands()) {
    if (command.run == nullptr || command.hidden) continue;
    page += ".SS\n" + line_of(usage_of(command)) + line_of(command.summary);
    add_entries(page, entries_of(command.operand, command.options));
    for (const Example& example : command.examples) {
      page += fmt::format(".PP\n{}.RS\n{}.RE\n", line_of(fmt::format("{}:", example.purpose)),
                          line_of(example.line));
    }
  }
  print(page.append(kClosing));
  return 0;
}

}  // namespace

Command man_command() {
  return {
      .name = "man",
      .summary = "Print the manual page",
      .examples = {{"Read it", "stashbase man | man -l -"},
                   {"Install it", "stashbase man > ~/.local/share/man/man1/stashbase.1"}},
      .run = man,
  };
}

}  // namespace stashbase::cli
