#include "launcher/sandbox/supervisor.h"

#include <libproc.h>
#include <poll.h>
#include <sys/event.h>

#include <cstring>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/command.h"
#include "launcher/sandbox/command_wrappers.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/inheritance.h"
#include "launcher/sandbox/job.h"
#include "launcher/sandbox/listener.h"
#include "launcher/seatbelt/profile.h"

namespace stashbase::sandbox {
namespace {

using Type = Message::Type;

constexpr const char* kSandboxExec = "/usr/bin/sandbox-exec";

void wipe(char** texts) {
  for (; *texts != nullptr; ++texts) explicit_bzero(*texts, std::strlen(*texts));
}

// Returns whether it found any. macOS has no subreaper, so a process that starts a session of its
// own is missed. It stays in the sandbox, whose proxy is gone.
bool kill_session() {
  std::vector<pid_t> all(static_cast<std::size_t>(std::max(proc_listallpids(nullptr, 0), 1)) * 2);
  const int count = proc_listallpids(all.data(), static_cast<int>(all.size() * sizeof(pid_t)));
  all.resize(static_cast<std::size_t>(std::max(count, 0)));
  bool found = false;
  for (const pid_t process : all) {
    if (process <= 1 || process == getpid() || getsid(process) != getpid()) continue;
    found |= kill(process, SIGKILL) == 0;
  }
  return found;
}

class Supervisor {
 public:
  Supervisor(const SupervisorOptions& options, const Channel& launcher)
      : options_(options), launcher_(launcher) {}

  [[noreturn]] void run() {
    Message last{Type::kExited};
    try {
      prepare();
      if (const std::optional<Message> request = launcher_.receive()) {
        start_agent(decode_launch(request->text));
        last.value = supervise();
      }
    } catch (const std::exception& failure) {
      last = {Type::kFailed, 0, failure.what()};
    }
    // A process may fork while the list is walked.
    for (int round = 0; agent_ != 0 && round < 100 && kill_session(); ++round) usleep(1000);
    if (made_folder_) remove_runtime_folder(options_.runtime_folder);
    launcher_.send(last.type, last.value, last.text);
    _exit(0);
  }

 private:
  void prepare() {
    close_descriptors_except(launcher_.descriptor());
    check(setsid(), "start a session");
    check(mkdir(options_.runtime_folder.c_str(), 0700), "create", options_.runtime_folder);
    made_folder_ = true;
    wipe(*_NSGetArgv());
    wipe(environ);
    *environ = nullptr;

    int port = options_.proxy_port;
    const Descriptor listener = listen_on_loopback(port);
    if (options_.terminal.present) terminal_.emplace(options_.terminal);
    launcher_.send(Type::kListener, port, {}, listener.get());
    // The agent shares the host's network, so a request for a socket finds this channel closed.
    launcher_.send(Type::kSockets, 0, {}, Channel::open().first.descriptor());
    if (terminal_) launcher_.send(Type::kTerminal, 0, {}, terminal_->take_master().get());
  }

  void start_agent(Launch launch) {
    for (const RuntimeFile& file : launch.files) {
      write_file(options_.runtime_folder / file.name, file.content);
    }
    if (options_.containment != Containment::kNone) confine(launch);
    auto [here, there] = Channel::open();
    agent_ = check(fork(), "start the agent");
    if (agent_ == 0) become_agent(launch, there);
    there.close();
    relay_wrapper_reports(options_.runtime_folder, [this](const auto& event) {
      launcher_.send(Type::kEvent, 0, encode(event));
    });
    here.receive();  // Throws what the agent's process reports, or ends as it executes the command.
  }

  void confine(Launch& launch) const {
    const std::filesystem::path profile = options_.runtime_folder / seatbelt::kProfileFile;
    check(access(profile.c_str(), R_OK), "read the Seatbelt profile", profile);
    check(access(kSandboxExec, X_OK), "contain the agent (--no-sandbox does without) with",
          kSandboxExec);
    std::string terminal = "/dev/null";
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
      const char* device = options_.terminal.streams.at(stream) ? ttyname(stream) : nullptr;
      if (device != nullptr) terminal = device;
    }
    // The shell turns a missing command into 127, where sandbox-exec has a status of its own.
    launch.command.insert(launch.command.begin(),
                          {kSandboxExec, "-f", profile.native(), "-D", "TERMINAL=" + terminal, "--",
                           "/bin/sh", "-c", "exec -- \"$@\"", "stashbase"});
  }

  [[noreturn]] void become_agent(Launch& launch, const Channel& supervisor) const {
    try {
      check(setpgid(0, 0), "start a process group");
      if (terminal_) terminal_->take_foreground();
      settings_.undo();
      execute(launch);
    } catch (const std::exception& failure) {
      supervisor.send(Type::kFailed, 0, failure.what());
    }
    _exit(1);
  }

  // Returns the agent's exit status, or anything once the launcher has gone.
  int supervise() const {
    const Descriptor children(check(kqueue(), "watch the agent"));
    struct kevent event {
      SIGCHLD, EVFILT_SIGNAL, EV_ADD
    };
    check(kevent(children.get(), &event, 1, nullptr, 0, nullptr), "watch the agent");
    for (;;) {
      if (const std::optional<int> status = reap(agent_, launcher_)) return *status;
      pollfd events[] = {{children.get(), POLLIN}, {launcher_.descriptor(), POLLIN}};
      check(TEMP_FAILURE_RETRY(poll(events, std::size(events), -1)), "watch the agent");
      if (events[0].revents != 0) kevent(children.get(), nullptr, 0, &event, 1, nullptr);
      if (events[1].revents == 0) continue;
      const std::optional<Message> request = launcher_.receive();
      if (!request) return 0;
      deliver(*request, agent_, terminal_ ? terminal_->foreground() : 0);
    }
  }

  const SupervisorOptions& options_;
  const Channel& launcher_;
  SupervisorSettings settings_;
  std::optional<PseudoTerminal> terminal_;
  bool made_folder_ = false;
  pid_t agent_ = 0;
};

}  // namespace

bool can_trap_commands() { return false; }

pid_t start_supervisor(const SupervisorOptions& options, const Channel& channel) {
  const pid_t child = check(fork(), "start the supervisor");
  if (child == 0) Supervisor(options, channel).run();
  return child;
}

}  // namespace stashbase::sandbox
