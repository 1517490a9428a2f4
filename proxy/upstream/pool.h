#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "proxy/net/owned_set.h"
#include "proxy/upstream/connection.h"

namespace stashbase::proxy {

// Owns the connections to upstreams, and keeps them warm for all clients of a run.
class Pool {
 public:
  Pool(Loop& loop, UpstreamSettings settings) : network_(loop, std::move(settings)) {}

  Network& network() { return network_; }
  Loop& loop() { return network_.loop; }
  const UpstreamSettings& settings() const { return network_.settings; }

  // A connection within `reach` that can carry the request, or null.
  UpstreamConnection* find(const Origin& origin, policy::Reach reach, const Head& head, bool probe);
  UpstreamConnection& adopt(Dialled dialled);
  bool needs_http1(const Origin& origin) const {
    return !http1_only_.empty() && http1_only_.contains(origin);
  }

  // For the connections:
  void offer(UpstreamConnection& connection);
  void withdraw(UpstreamConnection& connection);
  void drop(UpstreamConnection& connection);
  void insist_on_http1(const Origin& origin) { http1_only_.insert(origin); }

 private:
  Network network_;
  OwnedSet<UpstreamConnection> connections_;
  std::unordered_map<Origin, std::vector<UpstreamConnection*>, Origin::Hash> offered_;
  std::unordered_set<Origin, Origin::Hash> http1_only_;
};

}  // namespace stashbase::proxy
