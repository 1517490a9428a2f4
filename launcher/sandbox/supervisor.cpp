#include "launcher/sandbox/supervisor.h"

#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <optional>

#include "launcher/sandbox/broker.h"
#include "launcher/sandbox/check.h"
#include "launcher/sandbox/command.h"
#include "launcher/sandbox/command_wrappers.h"
#include "launcher/sandbox/descendants.h"
#include "launcher/sandbox/enclosure.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/inheritance.h"
#include "launcher/sandbox/job.h"
#include "launcher/sandbox/landlock_enclosure.h"
#include "launcher/sandbox/listener.h"
#include "launcher/sandbox/namespaces.h"
#include "launcher/sandbox/privileges.h"
#include "launcher/sandbox/process_status.h"

namespace stashbase::sandbox {
namespace {

using Type = Message::Type;

class Supervisor {
 public:
  Supervisor(const SupervisorOptions& options, const Channel& launcher)
      : options_(options), launcher_(launcher) {}

  [[noreturn]] void run(Identities* identities) {
    Message last{Type::kExited};
    try {
      prepare(identities);
      if (const std::optional<Message> request = await_launch()) {
        start_agent(decode_launch(request->text));
        last.value = supervise();
      }
    } catch (const std::exception& failure) {
      last = {Type::kFailed, 0, failure.what()};
    }
    clean_up();
    if (enclosure_) enclosure_->finish();
    launcher_.send(last.type, last.value, last.text);
    // The launcher's exit handlers and buffers are not ours to run. Under TSan, even _exit() would
    // first give the broker's threads a second to end.
    for (;;) syscall(SYS_exit_group, 0);
  }

 private:
  bool contained() const { return options_.containment == Containment::kNamespaces; }

  void prepare(Identities* identities) {
    if (identities != nullptr) identities->map_in_child();
    close_descriptors_except(launcher_.descriptor());
    // Out of the launcher's process group, kill(0) stays inside, and a signal to that group leaves
    // us alive to clean up. So does one aimed at the launcher's name.
    check(setsid(), "start a session");
    prctl(PR_SET_NAME, "supervisor");
    if (contained()) {
      finish_namespaces();
    } else {
      check(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt the agent's orphans");
      check(mkdir(options_.runtime_folder.c_str(), 0700), "create", options_.runtime_folder);
      made_folder_ = true;
    }
    check(prctl(PR_SET_DUMPABLE, 0), "protect the supervisor");
    // The launcher needs the port for its plan, and makes that while the mounts are set up.
    const Descriptor listener = listen_on_loopback(proxy_port_);
    launcher_.send(Type::kListener, proxy_port_, {}, listener.get());

    if (contained()) enclosure_.emplace();
    wipe_arguments_and_environment();
    if (options_.terminal.present) terminal_.emplace(options_.terminal);
    auto [here, there] = Channel::open();
    sockets_ = std::move(here);
    launcher_.send(Type::kSockets, 0, {}, there.descriptor());
    if (terminal_) launcher_.send(Type::kTerminal, 0, {}, terminal_->take_master().get());
  }

  std::optional<Message> await_launch() {
    for (;;) {
      pollfd events[] = {{sockets_.descriptor(), POLLIN}, {launcher_.descriptor(), POLLIN}};
      check(TEMP_FAILURE_RETRY(poll(events, std::size(events), -1)), "wait for the launcher");
      if (events[1].revents != 0) return launcher_.receive();
      make_socket();
    }
  }

  void make_socket() {
    const std::optional<Message> request = sockets_.receive();
    if (!request) return sockets_.close();
    const Descriptor made(socket(request->value >> 8, (request->value & 0xff) | SOCK_CLOEXEC, 0));
    sockets_.send(Type::kSocket, 0, {}, made.get());
  }

  void start_agent(Launch launch) {
    if (enclosure_) {
      enclosure_->furnish(launch, report_);
    } else {
      for (const RuntimeFile& file : launch.files) {
        write_file(options_.runtime_folder / file.name, file.content);
      }
    }
    for (int stream = STDIN_FILENO; launch.user && stream <= STDERR_FILENO; ++stream) {
      if (!options_.terminal.streams.at(stream)) continue;
      check(fchown(stream, *launch.user, -1), "give the agent its terminal");
    }
    BrokerSettings broker{proxy_port_, launch.command_rules, report_};
    if (options_.containment == Containment::kLandlock) {
      landlock_.emplace(launch, options_.runtime_folder, proxy_port_);
      broker.first = [this](const TrappedCall& call) { return landlock_->answer(call); };
    }
    auto [here, there] = Channel::open();
    agent_ = check(fork(), "start the agent");
    if (agent_ == 0) become_agent(launch, there);
    there.close();
    if (landlock_) umask(0);  // The broker applies each caller's own.
    if (options_.containment == Containment::kNone) {
      relay_wrapper_reports(options_.runtime_folder, report_);
    }
    // Until the command is executed, which closes the other end.
    while (std::optional<Message> message = here.receive()) {
      start_broker(std::move(message->descriptor), broker);
    }
  }

  [[noreturn]] void become_agent(Launch& launch, const Channel& supervisor) const {
    try {
      check(setpgid(0, 0), "start a process group");
      if (terminal_) terminal_->take_foreground();
      if (enclosure_) {
        assume_identity(launch.user, launch.group);
        enter_landlock_scopes();
        supervisor.send(Type::kSyscalls, 0, {}, enclosure_->lock().get());
      }
      if (landlock_) supervisor.send(Type::kSyscalls, 0, {}, landlock_->lock().get());
      if (options_.containment == Containment::kNone && !launch.command_rules.empty()) {
        supervisor.send(Type::kSyscalls, 0, {}, SyscallFilter::for_commands().install().get());
      }
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      settings_.undo();
      execute(launch);
    } catch (const std::exception& failure) {
      supervisor.send(Type::kFailed, 0, failure.what());
    }
    _exit(1);
  }

  // Returns the agent's exit status, or anything once the launcher has gone.
  int supervise() {
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    const Descriptor children(check(signalfd(-1, &child, SFD_CLOEXEC), "watch the agent"));
    for (;;) {
      pollfd events[] = {{enclosure_ ? enclosure_->changes() : -1, POLLIN},
                         {children.get(), POLLIN},
                         {launcher_.descriptor(), POLLIN},
                         {sockets_.descriptor(), POLLIN}};
      check(TEMP_FAILURE_RETRY(poll(events, std::size(events), -1)), "watch the agent");
      if (events[3].revents != 0) make_socket();
      if (enclosure_ && events[0].revents != 0) enclosure_->refresh();
      if (events[1].revents != 0) {
        signalfd_siginfo notice{};
        check(read(children.get(), &notice, sizeof notice), "watch the agent");
        if (const std::optional<int> status = reap(agent_, launcher_)) return *status;
      }
      if (events[2].revents != 0) {
        const std::optional<Message> request = launcher_.receive();
        if (!request) return 0;
        deliver(*request, agent_, terminal_ ? terminal_->foreground() : 0);
      }
    }
  }

  void clean_up() const {
    contained() ? end_namespace() : end_descendants();
    if (made_folder_) remove_runtime_folder(options_.runtime_folder);
  }

  const SupervisorOptions& options_;
  const Channel& launcher_;
  const Report report_ = [this](const auto& event) {
    launcher_.send(Type::kEvent, 0, encode(event));
  };
  Channel sockets_;
  int proxy_port_ = options_.proxy_port;
  SupervisorSettings settings_;
  std::optional<Enclosure> enclosure_;
  std::optional<LandlockEnclosure> landlock_;
  std::optional<PseudoTerminal> terminal_;
  bool made_folder_ = false;
  pid_t agent_ = 0;
};

}  // namespace

pid_t start_supervisor(const SupervisorOptions& options, const Channel& channel) {
  // The supervisor would keep a copy of what parsing has freed, for the whole run.
  malloc_trim(0);
  if (options.containment != Containment::kNamespaces) {
    const pid_t child = check(fork(), "start the supervisor");
    if (child == 0) Supervisor(options, channel).run(nullptr);
    return child;
  }
  Identities identities;
  const pid_t child = fork_into_namespaces();
  if (child == 0) Supervisor(options, channel).run(&identities);
  identities.map_from_parent(child);
  return child;
}

}  // namespace stashbase::sandbox
