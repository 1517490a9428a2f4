#include "proxy/relay.h"

namespace stashbase::proxy {

Relay::Relay(Channel& one, Channel& other, std::function<void()> on_over)
    : on_over_(std::move(on_over)), one_(*this, one, other_), other_(*this, other, one_) {}

std::size_t Relay::End::on_input(std::string_view bytes) {
  bytes_read += bytes.size();
  peer.channel.write(bytes);
  if (peer.channel.congested()) channel.set_paused(true);
  return bytes.size();
}

void Relay::End::on_input_end(std::string_view error) {
  if (!error.empty()) return relay.close(true);
  input_ended = true;
  peer.channel.output_finished() ? on_drained() : peer.channel.finish_output();
}

void Relay::End::on_drained() {
  if (!channel.congested()) peer.channel.set_paused(false);
  const bool all_sent = channel.output_finished() && peer.channel.output_finished();
  if (all_sent && (relay.broken_ || (input_ended && peer.input_ended))) relay.close(false);
}

void Relay::End::on_output_failed() {
  relay.broken_ = true;
  on_drained();
}

void Relay::close(bool reset) {
  one_.channel.close(reset);
  other_.channel.close(reset);
  if (on_over_) std::exchange(on_over_, nullptr)();
}

}  // namespace stashbase::proxy
