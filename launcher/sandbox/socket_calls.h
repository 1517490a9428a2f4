#pragma once

#include <netinet/in.h>
#include <sys/un.h>

#include <cstddef>
#include <map>
#include <mutex>

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/trapped_call.h"

namespace stashbase::sandbox {

struct stat status_of_open(const Descriptor& file);
int socket_option(const Descriptor& socket, int name);

// A copy of a socket address.
struct SocketName {
  // The one that connect() was called with.
  explicit SocketName(const TrappedCall& call);
  // The one that a socket is bound to.
  explicit SocketName(const Descriptor& socket);

  bool is_file() const { return any.ss_family == AF_UNIX && local.sun_path[0] != '\0'; }
  // Of a Unix socket: its path, or its abstract name.
  std::string text() const;
  // Returns the error, or 0.
  int connect(const Descriptor& socket) const;

  union {
    sockaddr_storage any{};
    sockaddr_un local;
    sockaddr_in four;
    sockaddr_in6 six;
  };
  socklen_t size = sizeof any;
};

// Keeps the agent from the host's Unix sockets. They are files, so no network namespace confines
// them, and a read-only mount does not either. Safe to call from several threads.
class SocketCalls {
 public:
  // Makes the call on the agent's behalf, to a socket file only if the agent listens there.
  // Returns its error, or 0.
  int connect(const TrappedCall& call, int proxy_port);
  // Remembers the file of a socket that is about to listen as the agent's own.
  void note_listener(const TrappedCall& call);
  void note_own(Descriptor file);
  int connect_to_own(const Descriptor& socket, const Descriptor& file);
  // Answers a request for datagram sockets with a pair that also keeps the bounds of messages, and
  // can send to nobody else.
  static void socketpair(const TrappedCall& call);

 private:
  bool is_own(const Descriptor& file);

  std::mutex mutex_;
  // Held open, so that no socket of the host can get the same inode number.
  std::map<FileIdentity, Descriptor> own_files_;
  std::size_t prune_at_ = 0;
};

}  // namespace stashbase::sandbox
