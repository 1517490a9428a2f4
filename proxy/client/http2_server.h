#pragma once

#include <functional>

#include "proxy/exchange.h"
#include "proxy/http/http2_session.h"

namespace stashbase::proxy {

// Takes over a tunnel in which the client speaks HTTP/2, and gives each stream an exchange.
class Http2Server final : public Http2Session {
 public:
  Http2Server(Pipeline& pipeline, Channel& channel, const std::optional<Tunnel>& tunnel,
              std::function<void()> on_closed)
      : Http2Session(pipeline.loop, channel, true),
        pipeline_(pipeline),
        tunnel_(tunnel),
        on_closed_(std::move(on_closed)) {}

 private:
  class Request final : public Http2Stream {
   public:
    Request(Http2Server& server, std::int32_t id)
        : Http2Stream(server, id), exchange_(server.pipeline_, *this, server.tunnel_) {
      listen(exchange_);
    }

   private:
    void on_lost(std::string_view, bool) override { exchange_.abandon(); }
    Exchange exchange_;
  };

  std::unique_ptr<Http2Stream> accept(std::int32_t id) override {
    return std::make_unique<Request>(*this, id);
  }
  void on_closed() override { on_closed_(); }

  Pipeline& pipeline_;
  const std::optional<Tunnel>& tunnel_;
  std::function<void()> on_closed_;
};

}  // namespace stashbase::proxy
