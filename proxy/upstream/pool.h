#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "proxy/http/stream.h"
#include "proxy/net/owned_set.h"
#include "proxy/upstream/dial.h"

namespace stashbase::proxy {

class UpstreamConnection;

// Owns the connections to upstreams, and keeps idle ones warm for all clients of a run.
class Pool {
 public:
  Pool(Loop& loop, UpstreamSettings settings);
  ~Pool();

  Network& network() { return network_; }
  const UpstreamSettings& settings() const { return network_.settings; }

  // A stream on an idle connection within `reach`, or null. With `probe`, the kernel is asked
  // whether the server has hung up since the last event.
  Stream* reuse(const Origin& origin, policy::Reach reach, bool probe, Stream::Listener& listener);
  // A stream on a connection that was just dialled.
  Stream& adopt(const Origin& origin, std::unique_ptr<Channel> channel, policy::Reach needed,
                Stream::Listener& listener);

 private:
  friend class UpstreamConnection;
  void park(UpstreamConnection& connection);
  void drop(UpstreamConnection& connection);

  Network network_;
  OwnedSet<UpstreamConnection> connections_;
  std::unordered_map<Origin, std::vector<UpstreamConnection*>, Origin::Hash> idle_;
};

}  // namespace stashbase::proxy
