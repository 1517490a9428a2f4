#pragma once

#include "proxy/http/http1_reader.h"
#include "proxy/http/http1_writer.h"
#include "proxy/upstream/connection.h"

namespace stashbase::proxy {

// An HTTP/1.1 connection to an upstream, which carries one stream at a time.
class Http1Connection final : public UpstreamConnection, Stream, Channel::Owner {
 public:
  Http1Connection(Pool& pool, Dialled dialled);

  bool can_carry(const Head&, bool probe) const override { return !probe || channel().quiet(); }
  Stream& open(Listener& listener) override;
  void end() override { abort(); }

 private:
  void send_head(const Head& head) override;
  void send_body(std::string_view bytes) override { writer_.body(bytes); }
  void send_end(const Fields& trailers) override;
  bool congested() const override { return channel().congested(); }
  void set_paused(bool paused) override { channel().set_paused(paused); }
  void abort() override;

  std::size_t on_input(std::string_view bytes) override;
  void on_input_end(std::string_view error) override;
  void on_drained() override;
  void on_output_failed() override;

  void on_response_head();
  void on_response_end(bool more_input);
  void release();
  void fail(Failure::Kind kind, std::string_view problem);

  Http1Reader reader_{Http1Reader::Kind::kResponses};
  Http1Writer writer_;
  std::string target_prefix_;

  Listener* listener_ = nullptr;
  bool request_ended_ = false;
  bool response_ended_ = false;
  bool upgrade_asked_ = false;
  bool upgraded_ = false;
  bool reusable_ = true;
  bool closed_ = false;
};

}  // namespace stashbase::proxy
