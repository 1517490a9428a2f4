#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "proxy/http/message.h"
#include "proxy/net/acceptor.h"
#include "proxy/net/owned_set.h"

namespace stashbase::launcher::editor {

struct Reply {
  int status = 200;
  std::string body;
  std::string_view type = "application/json";
};
Reply failure(int status, std::string_view message);

// Serves the page to any browser on this machine, and the API to the one that has the token.
class Server {
 public:
  // Each call has a thread of its own, since a suspended run keeps one waiting for seconds.
  using Handler = std::function<Reply(std::string_view route, std::string_view body)>;

  // With `port` 0, on any that is free. Throws std::runtime_error with the fix.
  Server(proxy::Loop& loop, int port, Handler handler);
  // Waits for the calls under way, so no save is cut short.
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // It holds the token.
  std::string url() const;

 private:
  class Connection;

  // Judged before any of the body is kept.
  std::optional<Reply> refusal_of(const proxy::Head& head) const;

  proxy::Loop& loop_;
  int port_;
  std::string token_;
  Handler handler_;
  proxy::Descriptor reservation_;
  proxy::OwnedSet<Connection> connections_;
  std::size_t open_ = 0;
  std::optional<proxy::Acceptor> acceptor_;
};

}  // namespace stashbase::launcher::editor
