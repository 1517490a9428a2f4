#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "launcher/sandbox/socket_calls.h"
#include "launcher/sandbox/syscall_filter.h"

namespace stashbase::sandbox {

// For an agent in the host's network: it reaches the listed ports on loopback and the servers that
// it started, which listen on loopback alone. Safe to call from several threads.
class SharedNetwork {
 public:
  explicit SharedNetwork(std::set<std::uint16_t> ports);

  // What the filter must refuse or trap for this to hold.
  std::vector<SyscallRule> rules() const;
  // Returns whether the call is one of ours, and has been answered.
  bool answer(const TrappedCall& call);

 private:
  // A socket that we made for the agent, until it connects or listens.
  struct Kept {
    Descriptor socket;
    std::filesystem::path agents_copy;
  };

  void create(const TrappedCall& call);
  Descriptor socket_of(const TrappedCall& call);
  int connect(const TrappedCall& call, const Descriptor& socket);
  int listen(const TrappedCall& call, const Descriptor& socket);
  bool is_own_port(std::uint16_t port);
  bool is_own_abstract(int type, const std::string& name);

  const std::set<std::uint16_t> ports_;
  const bool can_borrow_;
  SocketCalls files_;
  Descriptor open_sockets_;  // An epoll set, from which the kernel takes a socket once it closes.
  std::mutex mutex_;
  std::set<ino_t> own_servers_;
  std::map<std::pair<int, std::string>, ino_t> own_abstract_;
  std::map<ino_t, Kept> kept_;
};

}  // namespace stashbase::sandbox
