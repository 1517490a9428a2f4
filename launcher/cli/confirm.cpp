#include "launcher/cli/confirm.h"

#include <termios.h>
#include <unistd.h>

#include <cstdio>
#include <string>

#include "policy/text.h"

namespace stashbase::cli {

bool can_confirm() { return isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1; }

bool confirm(std::string_view question) {
  if (!can_confirm()) return false;
  // What was typed before the question is no answer to it.
  tcflush(STDIN_FILENO, TCIFLUSH);
  std::fprintf(stderr, "%s [y/N] ", policy::printable(question).c_str());
  std::string line;
  for (char c = 0; read(STDIN_FILENO, &c, 1) == 1 && c != '\n';) line += c;
  const std::string answer = policy::lowered(policy::trimmed(line));
  return answer == "y" || answer == "yes";
}

}  // namespace stashbase::cli
