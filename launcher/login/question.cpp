#include "launcher/login/question.h"

#include <fmt/format.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>

#include "launcher/sandbox/signals.h"
#include "policy/text.h"
#include "proxy/secrets/random.h"

namespace stashbase::launcher::login {
namespace {

constexpr auto kPatience = std::chrono::minutes(2);
constexpr int kOutputPatienceMilliseconds = 1000;

constexpr std::string_view kTakeOver =
    "\x18\x1b\\"         // end a sequence that was left open
    "\x1b[?2026l"        // draw at once
    "\x1b]8;;\x1b\\"     // no link
    "\x1b[0m\x0f\x1b(B"  // plain letters
    "\x1b[?7h\x1b[?69l"  // whole lines, wrapped
    "\x1b[r\x1b[999B"    // at the foot of the whole screen
    "\x1b[>0u";          // plain keys
constexpr std::string_view kHandBack = "\x1b[<u";

// Without the reports of focus and mouse that the agent may have turned on. Empty if none comes.
std::string read_line(int terminal) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  std::string line;
  for (bool in_report = false;;) {
    const auto left = (deadline - std::chrono::steady_clock::now()) / std::chrono::milliseconds(1);
    std::array<pollfd, 2> events{{{terminal, POLLIN}, {sandbox::SignalPipe::descriptor(), POLLIN}}};
    char c = 0;
    if (left <= 0 || poll(events.data(), events.size(), static_cast<int>(left)) <= 0 ||
        events[1].revents != 0 || read(terminal, &c, 1) != 1) {
      return "";
    }
    if (c == '\n' || c == '\r') return line;
    if (!in_report && c != '\x1b') line += c;
    in_report = in_report ? !policy::is_letter(c) && c != '~' : c == '\x1b';
  }
}

}  // namespace

Question::Question(int terminal) : terminal_(terminal) { show(kTakeOver); }

Question::~Question() { show(kHandBack); }

bool Question::ask(std::string_view text) const {
  if (terminal_ < 0) return false;
  const std::string code =
      fmt::format("{:04}", std::stoul(proxy::random_hex(4), nullptr, 16) % 10000);
  tcflush(terminal_, TCIFLUSH);
  show(fmt::format("\n\nstashbase:\n{}Type {} and Enter to agree, or Enter alone to refuse: ", text,
                   code));
  const bool agreed = policy::trimmed(read_line(terminal_)) == code;
  tcflush(terminal_, TCIFLUSH);
  if (!agreed) tell("not opened.");
  return agreed;
}

void Question::tell(std::string_view sentence) const {
  show(fmt::format("stashbase: {}\n", sentence));
}

void Question::show(std::string_view bytes) const {
  while (terminal_ >= 0 && !bytes.empty()) {
    pollfd event{terminal_, POLLOUT};
    if (poll(&event, 1, kOutputPatienceMilliseconds) <= 0) return;
    const ssize_t written = write(terminal_, bytes.data(), bytes.size());
    if (written <= 0) return;
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

}  // namespace stashbase::launcher::login
