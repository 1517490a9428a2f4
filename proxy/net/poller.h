#pragma once

#include <cstddef>
#include <span>

#include "proxy/net/descriptor.h"

namespace stashbase::proxy {

// The kernel's set of sockets to watch. A socket is reported for as long as it is ready, so
// watching it on costs no system call, where each of Asio's waits costs one.
class Poller {
 public:
  static constexpr unsigned kRead = 1;
  static constexpr unsigned kWrite = 2;
  struct Event {
    void* owner;
    unsigned ready;  // an error counts as both
  };
  static constexpr std::size_t kMaxEvents = 64;

  // Throws std::system_error, as does change().
  Poller();
  // Readable while there are events.
  int descriptor() const { return set_.get(); }
  void change(int socket, unsigned from, unsigned to, void* owner);
  // Never waits. Returns how many it has put in `events`.
  std::size_t take(std::span<Event, kMaxEvents> events);

 private:
  Descriptor set_;
};

}  // namespace stashbase::proxy
