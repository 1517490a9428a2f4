#include "proxy/upstream/pool.h"

#include "proxy/upstream/connection.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kMaxIdlePerOrigin = 128;

}  // namespace

Pool::Pool(Loop& loop, UpstreamSettings settings) : network_(loop, std::move(settings)) {}

Pool::~Pool() = default;

Stream* Pool::reuse(const Origin& origin, policy::Reach reach, bool probe,
                    Stream::Listener& listener) {
  const auto found = idle_.find(origin);
  if (found == idle_.end()) return nullptr;
  // The latest is the least likely to have been closed.
  auto& idle = found->second;
  for (std::size_t i = idle.size(); i-- > 0;) {
    UpstreamConnection* connection = idle[i];
    if (connection->needed_reach() > reach || (probe && !connection->quiet())) continue;
    idle.erase(idle.begin() + static_cast<std::ptrdiff_t>(i));
    return &connection->open(listener);
  }
  return nullptr;
}

Stream& Pool::adopt(const Origin& origin, std::unique_ptr<Channel> channel, policy::Reach needed,
                    Stream::Listener& listener) {
  return connections_.add(network_.loop, *this, origin, std::move(channel), needed).open(listener);
}

void Pool::park(UpstreamConnection& connection) {
  auto& idle = idle_[connection.origin()];
  idle.push_back(&connection);
  if (idle.size() > kMaxIdlePerOrigin) idle.front()->abort();
}

void Pool::drop(UpstreamConnection& connection) {
  if (const auto found = idle_.find(connection.origin()); found != idle_.end()) {
    std::erase(found->second, &connection);
    if (found->second.empty()) idle_.erase(found);
  }
  connections_.retire(network_.loop, connection);
}

}  // namespace stashbase::proxy
