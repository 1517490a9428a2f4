#include "launcher/sandbox/foreground.h"

#include <array>

#include "launcher/sandbox/check.h"

namespace stashbase::sandbox {

using Type = Message::Type;

Foreground::Foreground(const Channel& supervisor, UserTerminal& terminal, Descriptor master)
    : supervisor_(supervisor),
      terminal_(terminal),
      signals_({SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGTSTP, SIGCONT, SIGWINCH}) {
  if (master) relay_.emplace(terminal, std::move(master));
}

int Foreground::wait(const Report& report, const Interlude& interlude) {
  for (;;) {
    std::array<pollfd, 5> events{{{SignalPipe::descriptor(), POLLIN},
                                  {supervisor_.descriptor(), POLLIN},
                                  {interlude.descriptor, POLLIN},
                                  {-1},
                                  {-1}}};
    const auto terminals = std::span(events).last<2>();
    const int timeout = relay_ ? relay_->prepare(terminals) : -1;
    if (poll(events.data(), events.size(), timeout) < 0 && errno != EINTR) {
      check(-1, "wait for the agent");
    }
    if (events[0].revents != 0) forward(SignalPipe::next());
    // Closing the agent's terminal hangs it up in turn.
    if (relay_ && !relay_->transfer(terminals)) relay_.reset();
    if (events[2].revents != 0) interlude.handle([this] { return take_terminal(); });
    if (events[1].revents == 0) continue;

    const std::optional<Message> message = supervisor_.receive();
    if (!message) return 128 + SIGKILL;  // The agent does not outlive its supervisor.
    if (message->type == Type::kExited) return message->value;
    message->type == Type::kEvent ? report(decode_event(message->text)) : follow_stop();
  }
}

// The relay takes it back by itself, in the loop's next round.
int Foreground::take_terminal() {
  if (!relay_ || !terminal_.in_foreground()) return -1;
  relay_->pause();
  return terminal_.descriptor();
}

void Foreground::forward(int signal) {
  switch (signal) {
    case SIGWINCH:
      if (relay_) relay_->copy_size();
      break;
    case SIGCONT:  // It has woken the loop, which takes the terminal again.
      break;
    case SIGTSTP:
      asked_to_stop_ = true;
      [[fallthrough]];
    case SIGINT:
    case SIGQUIT:
    case SIGHUP:
      // As a terminal sends them.
      supervisor_.send(Type::kSignalJob, signal);
      break;
    default:
      supervisor_.send(Type::kSignalAgent, signal);
  }
}

void Foreground::follow_stop() {
  const bool asked = std::exchange(asked_to_stop_, false);
  if (!asked && !relay_) return;  // No Ctrl-Z was behind it, and no `fg` would end it.
  // A Ctrl-Z that only the agent's terminal saw must also stop a script that started us.
  const bool whole_group = !asked && terminal_.in_foreground() &&
                           (terminal_.borrowed() || terminal_.use().streams[STDIN_FILENO]);
  if (relay_) relay_->pause();
  stop_until_continued(whole_group);
  if (relay_) relay_->follow_mode();
  supervisor_.send(Type::kSignalJob, SIGCONT);
}

}  // namespace stashbase::sandbox
