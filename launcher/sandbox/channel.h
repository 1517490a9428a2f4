#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/sandbox.h"

namespace stashbase::sandbox {

struct Message {
  enum class Type : std::uint8_t {
    // From the launcher to the supervisor.
    kLaunch,       // text: see encode()
    kSignalAgent,  // value: the signal, for the agent's process
    kSignalJob,    // value: the signal, for the job in the foreground
    // From the supervisor to the launcher.
    kListener,  // descriptor; value: the port
    kTerminal,  // descriptor: the master side of the agent's terminal
    kSockets,   // descriptor: a channel for kSocket
    kEvent,     // text: see encode()
    kStopped,
    kExited,  // value: the exit status
    // From the agent's process to the supervisor, before it executes the command.
    kSyscalls,  // descriptor: the system calls that wait for the broker
    // Asks for a socket (value: its family << 8 | its type), and answers with one (descriptor).
    kSocket,
    // From a child to its parent.
    kFailed,  // text: what to tell the user
  };

  Type type;
  int value = 0;
  std::string text;
  Descriptor descriptor;
};

// One end of a private connection between two of our processes. The agent never holds one.
class Channel {
 public:
  Channel() = default;
  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}
  static std::pair<Channel, Channel> open();

  // A peer that has gone is noticed by receive(), after whatever it said last. Any thread may send.
  void send(Message::Type type, int value = 0, std::string_view text = {},
            int descriptor = -1) const;
  // Nothing once the peer has gone. Throws the text of a kFailed message.
  std::optional<Message> receive() const;
  // Throws unless the next message has this type.
  Message expect(Message::Type type) const;

  int descriptor() const { return socket_.get(); }
  void close() { socket_.reset(); }

 private:
  Descriptor socket_;
  std::unique_ptr<std::mutex> sending_ = std::make_unique<std::mutex>();
};

std::string encode(const Launch& launch);
Launch decode_launch(std::string_view text);
std::string encode(const proxy::audit::Event& event);
proxy::audit::Event decode_event(std::string_view text);

}  // namespace stashbase::sandbox
