#pragma once

#include <functional>
#include <optional>
#include <string>

#include "proxy/client/http2_server.h"
#include "proxy/client/interceptor.h"
#include "proxy/client/raw_tunnel.h"
#include "proxy/exchange.h"
#include "proxy/http/http1_reader.h"
#include "proxy/http/http1_writer.h"

namespace stashbase::proxy {

class ClientConnection;

// What all client connections share.
struct Reception {
  Pipeline& pipeline;
  Interceptor interceptor;
  std::string token;  // if set, the password that clients must give the proxy
  Clock::duration head_timeout;
  std::function<void(ClientConnection&)> on_closed;
};

// A connection from the agent: plain HTTP/1 requests, or CONNECT and then requests inside the
// tunnel. It carries one stream at a time, or hands the tunnel over to HTTP/2 or a relay.
class ClientConnection final : Stream, Channel::Owner {
 public:
  ClientConnection(Reception& reception, Descriptor socket);

 private:
  enum class Phase {
    kBetweenRequests,
    kTunnelOpening,  // the first byte will tell TLS from cleartext
    kInExchange,
    kUpgraded,
    kHandedOver,
    kClosing,  // input is dropped, as closing with it unread could destroy our answer
    kClosed,
  };

  std::size_t on_input(std::string_view bytes) override;
  void on_input_end(std::string_view error) override;
  void on_drained() override;
  void on_output_failed() override { close(); }

  void send_head(const Head& head) override;
  void send_body(std::string_view bytes) override;
  void send_end(const Fields& trailers) override;
  bool congested() const override { return channel_.congested(); }
  void set_paused(bool paused) override { channel_.set_paused(paused); }
  bool hung_up() const override { return channel_.hung_up(); }
  void abort() override;

  bool read_step(std::string_view& bytes);
  void on_request_head();
  bool authorised() const;
  void answer_directly(std::string_view answer);
  void open_tunnel(const Head& head);
  void on_request_end();
  void refuse(const Failure& failure);
  void continue_if_over();
  void start_closing(bool whole);
  void close(bool reset = false);
  void on_timeout();

  Reception& reception_;
  Channel channel_;
  Http1Reader reader_{Http1Reader::Kind::kRequests};
  Http1Writer writer_{channel_};
  Timer timer_;
  std::optional<Tunnel> tunnel_;

  Phase phase_ = Phase::kBetweenRequests;
  bool input_ended_ = false;
  // Of the current exchange:
  bool http10_ = false;
  bool bodiless_ = false;
  bool keep_alive_ = false;
  bool awaits_continue_ = false;
  bool request_ended_ = false;
  bool response_ended_ = false;

  std::unique_ptr<Http2Server> http2_;
  std::unique_ptr<RawTunnel> raw_;
  Exchange exchange_;  // last, as it still uses this stream when it is destroyed
};

}  // namespace stashbase::proxy
