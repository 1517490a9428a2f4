#include "launcher/sandbox/sandbox.h"

#include <fmt/core.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cstdint>
#include <cstdlib>
#include <mutex>

#include "launcher/platform.h"
#include "launcher/sandbox/check.h"
#include "launcher/sandbox/foreground.h"
#include "launcher/sandbox/inheritance.h"
#include "launcher/sandbox/layout.h"
#include "launcher/sandbox/supervisor.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;

// Only the name: the supervisor creates the folder, so it never exists with nobody to remove it.
fs::path name_temporary_folder() {
  std::uint64_t random = 0;
  check(getrandom(&random, sizeof random, 0), "get random bytes");
  const char* chosen = std::getenv("TMPDIR");
  const bool usable = chosen != nullptr && chosen[0] == '/' && access(chosen, W_OK | X_OK) == 0;
  return fs::path(usable ? chosen : "/tmp") / fmt::format("stashbase-{:016x}", random);
}

}  // namespace

struct Sandbox::State {
  Containment containment;
  fs::path runtime_folder;
  UserTerminal terminal;
  Channel channel;
  Channel sockets;
  Descriptor agent_terminal;
  pid_t supervisor = 0;
  std::mutex awaiting;
  bool stands = false;

  void await_containment() {
    const std::lock_guard lock(awaiting);
    if (stands) return;
    sockets = Channel(channel.expect(Message::Type::kSockets).descriptor);
    if (terminal.use().present) {
      agent_terminal = channel.expect(Message::Type::kTerminal).descriptor;
    }
    stands = true;
  }
};

Sandbox::Sandbox(Containment containment, int proxy_port) {
  check(platform::protect_memory(), "protect the launcher's memory");
  fill_standard_streams();
  state_ = std::make_unique<State>();
  state_->containment = containment;
  state_->runtime_folder =
      containment == Containment::kNamespaces ? kRuntimeFolder : name_temporary_folder();
  auto [here, there] = Channel::open();
  state_->supervisor = start_supervisor(
      {containment, proxy_port, state_->runtime_folder, state_->terminal.use()}, there);
  state_->channel = std::move(here);
}

Sandbox::~Sandbox() {
  shutdown(state_->channel.descriptor(), SHUT_RDWR);
  TEMP_FAILURE_RETRY(waitpid(state_->supervisor, nullptr, 0));
  // The supervisor may have been killed, or have become a user who cannot.
  std::error_code ignored;
  if (state_->containment != Containment::kNamespaces) {
    fs::remove_all(state_->runtime_folder, ignored);
  }
}

Listener Sandbox::take_listener() {
  Message listener = state_->channel.expect(Message::Type::kListener);
  // Only mounts take long enough to be worth not waiting for.
  if (state_->containment != Containment::kNamespaces) state_->await_containment();
  return {listener.descriptor.release(), listener.value};
}

Descriptor Sandbox::new_socket(int family, int type) {
  state_->await_containment();
  state_->sockets.send(Message::Type::kSocket, family << 8 | type);
  std::optional<Message> answer = state_->sockets.receive();
  return answer ? std::move(answer->descriptor) : Descriptor();
}

const fs::path& Sandbox::runtime_folder() const { return state_->runtime_folder; }

int Sandbox::run(const Launch& launch, const Report& report, const Interlude& interlude) {
  state_->await_containment();
  Foreground foreground(state_->channel, state_->terminal, std::move(state_->agent_terminal));
  state_->channel.send(Message::Type::kLaunch, 0, encode(launch));
  return foreground.wait(report, interlude);
}

}  // namespace stashbase::sandbox
