#pragma once

#include "proxy/http/stream.h"
#include "proxy/upstream/dial.h"

namespace stashbase::proxy {

class Pool;

// A connection to an upstream, in any version of HTTP, as the pool sees it.
class UpstreamConnection {
 public:
  UpstreamConnection(Pool& pool, Dialled dialled);
  virtual ~UpstreamConnection() = default;

  const Origin& origin() const { return dialled_.origin; }
  policy::Reach needed_reach() const { return dialled_.needed; }

  // With `probe`, the kernel is asked whether the server has hung up since the last event.
  virtual bool can_carry(const Head& head, bool probe) const = 0;
  // The caller sends a head at once.
  virtual Stream& open(Stream::Listener& listener) = 0;
  virtual void end() = 0;

 protected:
  Channel& channel() const { return *dialled_.channel; }

  Pool& pool_;
  Dialled dialled_;
  Timer idle_timer_;
};

}  // namespace stashbase::proxy
