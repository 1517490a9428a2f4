#pragma once

#include <cstdint>
#include <functional>

#include "proxy/net/channel.h"

namespace stashbase::proxy {

// Joins two channels, and reads nothing of what passes.
class Relay {
 public:
  // `on_over` must not destroy the relay or a channel before the current event has ended.
  Relay(Channel& one, Channel& other, std::function<void()> on_over);

  // Whether one side has ended, and all that it sent has been passed on.
  bool delivered() const {
    return one_.channel.output_finished() || other_.channel.output_finished();
  }
  std::uint64_t bytes_from_one() const { return one_.bytes_read; }
  std::uint64_t bytes_from_other() const { return other_.bytes_read; }

 private:
  struct End final : Channel::Owner {
    End(Relay& of, Channel& own, End& to) : relay(of), channel(own), peer(to) {
      own.set_owner(*this);
    }
    std::size_t on_input(std::string_view bytes) override;
    void on_input_end(std::string_view error) override;
    void on_drained() override;
    void on_output_failed() override;

    Relay& relay;
    Channel& channel;
    End& peer;
    std::uint64_t bytes_read = 0;
    bool input_ended = false;
  };
  void close(bool reset);

  std::function<void()> on_over_;
  bool broken_ = false;
  End one_;
  End other_;
};

}  // namespace stashbase::proxy
