#pragma once

#include <functional>

#include "proxy/net/channel.h"

namespace stashbase::proxy {

// Joins two connections, and reads nothing of what passes.
class Relay {
 public:
  // `on_over` must not destroy the relay before the current event has ended.
  Relay(Loop& loop, Descriptor one, Descriptor other, std::function<void(Relay&)> on_over);

 private:
  struct End final : Channel::Owner {
    End(Relay& of, Loop& loop, Descriptor socket, End& to)
        : relay(of), channel(loop, std::move(socket), *this), peer(to) {}
    std::size_t on_input(std::string_view bytes) override;
    void on_input_end(std::string_view error) override;
    void on_drained() override;
    void on_output_failed() override;

    Relay& relay;
    Channel channel;
    End& peer;
    bool input_ended = false;
  };
  void close(bool reset);

  std::function<void(Relay&)> on_over_;
  bool broken_ = false;
  End one_;
  End other_;
};

}  // namespace stashbase::proxy
