#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "proxy/audit/event.h"
#include "proxy/net/descriptor.h"

// The one interface to the platform's containment. Failures before launch throw
// std::runtime_error with a message that gives the fix, and start nothing.
namespace stashbase::sandbox {

enum class Containment {
  kNamespaces,  // The proxy is the only way out.
  kNone,        // The proxy alone; the agent is still supervised and cleaned up after.
};

// A file that exists for the length of the run, in Sandbox::runtime_folder(). Never a secret.
struct RuntimeFile {
  std::string name;
  std::string content;
  // With containment, these existing files show `content` instead of their own.
  std::vector<std::filesystem::path> shown_at;
};

struct Launch {
  std::vector<std::string> command;
  std::vector<std::string> environment;  // NAME=value; the agent gets nothing else.
  std::vector<RuntimeFile> files;
  // With containment, absolute paths (files or folders) that the agent cannot read or replace.
  std::vector<std::filesystem::path> hidden;
  // With containment, absolute paths that the agent can read and cannot change or replace.
  std::vector<std::filesystem::path> read_only;
  // With containment, which programs the agent may execute, as the broker reads it. Empty: any.
  std::string command_rules;
};

// Takes what the sandbox has to tell of the run.
using Report = std::function<void(proxy::audit::Event)>;

struct Listener {
  int descriptor;  // A listening TCP socket on the agent's 127.0.0.1. The caller owns it.
  int port;
};

class Sandbox {
 public:
  // Forks the supervisor, which prepares the containment while the caller goes on. Call it before
  // any secret is loaded or thread started. It also makes the calling process impossible to dump
  // or trace. `proxy_port` 0 picks a port.
  Sandbox(Containment containment, int proxy_port);
  // Ends whatever still runs, and removes whatever the run created.
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  // Waits until the containment stands. Call once.
  Listener take_listener();
  // A socket in the agent's network, or none. After take_listener(), from one thread at a time.
  proxy::Descriptor new_socket(int family, int type);
  // Where the agent finds Launch::files.
  const std::filesystem::path& runtime_folder() const;
  // Runs the agent to its end, relaying the terminal and signals. Returns its exit status: 128+n
  // after signal n, 127 if it is not found, 126 if it cannot be executed.
  int run(
      const Launch& launch, const Report& report = [](const auto&) {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace stashbase::sandbox
