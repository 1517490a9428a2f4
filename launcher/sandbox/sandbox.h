#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "proxy/audit/event.h"
#include "proxy/net/descriptor.h"

// The one interface to the platform's containment. Failures before launch throw
// std::runtime_error with a message that gives the fix, and start nothing.
namespace stashbase::sandbox {

enum class Containment {
  kNamespaces,  // The proxy is the only way out.
  kLandlock,    // Without namespaces: fewer protections, and the run names the missing ones.
  kSeatbelt,    // On macOS, by the profile among the launch's files.
  kNone,        // The proxy alone; the agent is still supervised and cleaned up after.
};

// A file that exists for the length of the run, in Sandbox::runtime_folder(). Never a secret.
struct RuntimeFile {
  std::string name;
  std::string content;
  // With containment, these existing files show `content` instead of their own.
  std::vector<std::filesystem::path> shown_at;
};

// How a file or folder of the host, with all below it, appears to the agent. Paths are absolute
// and may pass symlinks, which are then shown too. The deepest area wins, and of two at one path
// the later. /tmp, /run, /dev, /proc and /sys stay the sandbox's own unless an area lies in them.
struct Area {
  enum class Kind : std::uint8_t {
    kReadOnly,   // The host's. At "/", it makes the whole system read-only.
    kReadWrite,  // The host's.
    kEmpty,      // A writable folder in memory, gone after the run, as for the hidden home.
    // `source`, a file or folder that exists and may lie in a hidden folder, writable at `path`.
    // If `path` does not exist, it is made in an empty area and left out elsewhere. A symlink is
    // shown as one. With `path` as its source it is the host's, even inside a hidden folder.
    kPrivate,
    // The host's folder, with the agent's changes kept in the folder `source`, or in memory if
    // there is none or another run uses it. Without overlays in the kernel, only the changes show.
    kCopyOnWrite,
  };

  Kind kind;
  std::filesystem::path path;  // If the host has none, kReadOnly and kReadWrite do nothing.
  std::filesystem::path source;
};

enum class LandlockCompatibility : std::uint8_t { kBestEffort, kHardRequirement };

struct Launch {
  std::vector<std::string> command;
  std::vector<std::string> environment;  // NAME=value; the agent gets nothing else.
  std::vector<RuntimeFile> files;

  // The rest applies with containment. What no area covers is as it is outside.
  std::vector<Area> areas;
  // The next three lists hold absolute paths of the host's files or folders. They win over every
  // area that shows those files, and leave the agent's own in an empty or private area alone.
  // The agent cannot read or replace these.
  std::vector<std::filesystem::path> hidden;
  // The agent cannot change or replace these. One that appears in the run is covered and reported.
  std::vector<std::filesystem::path> read_only;
  // Read-only too, for what would run outside later. One that appears in the run where the agent
  // can write is also moved to `quarantine`, a folder out of its reach that is made when needed.
  std::vector<std::filesystem::path> reserved;
  std::filesystem::path quarantine;

  // Which programs the agent may execute, as the broker reads it. Empty: any.
  std::string command_rules;
  std::optional<std::uint32_t> user;  // The ids that the agent runs with, if not ours.
  std::optional<std::uint32_t> group;
  LandlockCompatibility landlock_compatibility = LandlockCompatibility::kBestEffort;
  std::vector<std::uint16_t> loopback_ports;  // For kLandlock: the host's that the agent may reach.
};

// Takes what the sandbox has to tell of the run.
using Report = std::function<void(proxy::audit::Event)>;

// Work for the launcher while the agent runs, which may need the user.
struct Interlude {
  // Cuts the agent off from the user's terminal until `handle` returns, and gives that, or -1.
  using TakeTerminal = std::function<int()>;

  int descriptor = -1;  // When this can be read, `handle` is called.
  std::function<void(const TakeTerminal&)> handle;
};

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

  // Call once. The containment may still be going up: the calls below wait for it, or throw.
  Listener take_listener();
  // A socket in the agent's network, or none. After take_listener(), from one thread at a time.
  proxy::Descriptor new_socket(int family, int type);
  // Where the agent finds Launch::files.
  const std::filesystem::path& runtime_folder() const;
  // Runs the agent to its end, relaying the terminal and signals. Returns its exit status: 128+n
  // after signal n, 127 if it is not found, 126 if it cannot be executed.
  int run(
      const Launch& launch, const Report& report = [](const auto&) {},
      const Interlude& interlude = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace stashbase::sandbox
