#include "proxy/upstream/pool.h"

#include "proxy/upstream/http1_connection.h"
#include "proxy/upstream/http2_connection.h"

namespace stashbase::proxy {

UpstreamConnection::UpstreamConnection(Pool& pool, Dialled dialled)
    : pool_(pool), dialled_(std::move(dialled)), idle_timer_(pool.loop(), [this] { end(); }) {}

UpstreamConnection* Pool::find(const Origin& origin, policy::Reach reach, const Head& head,
                               bool probe) {
  const auto found = offered_.find(origin);
  if (found == offered_.end()) return nullptr;
  // The latest is the least likely to have been closed, and the others are left to expire.
  const auto fit = std::find_if(
      found->second.rbegin(), found->second.rend(), [&](UpstreamConnection* connection) {
        return connection->needed_reach() <= reach && connection->can_carry(head, probe);
      });
  return fit == found->second.rend() ? nullptr : *fit;
}

UpstreamConnection& Pool::adopt(Dialled dialled) {
  if (dialled.http2) return connections_.add<Http2Connection>(*this, std::move(dialled));
  return connections_.add<Http1Connection>(*this, std::move(dialled));
}

void Pool::offer(UpstreamConnection& connection) {
  offered_[connection.origin()].push_back(&connection);
}

void Pool::withdraw(UpstreamConnection& connection) {
  auto& offered = offered_[connection.origin()];
  const auto found = std::find(offered.rbegin(), offered.rend(), &connection);
  if (found != offered.rend()) offered.erase(std::next(found).base());
}

void Pool::drop(UpstreamConnection& connection) {
  withdraw(connection);
  if (offered_[connection.origin()].empty()) offered_.erase(connection.origin());
  connections_.retire(loop(), connection);
}

}  // namespace stashbase::proxy
