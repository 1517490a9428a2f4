#pragma once

#include <memory>

#include "proxy/http/http1_reader.h"
#include "proxy/http/http1_writer.h"
#include "proxy/http/stream.h"
#include "proxy/upstream/origin.h"

namespace stashbase::proxy {

class Pool;

// An HTTP/1.1 connection to an upstream, which carries one stream at a time.
class UpstreamConnection final : public Stream, Channel::Owner {
 public:
  UpstreamConnection(Loop& loop, Pool& pool, Origin origin, std::unique_ptr<Channel> channel,
                     policy::Reach needed);

  const Origin& origin() const { return origin_; }
  policy::Reach needed_reach() const { return needed_; }
  bool quiet() const { return channel_->quiet(); }
  Stream& open(Listener& listener);

  void send_head(const Head& head) override;
  void send_body(std::string_view bytes) override { writer_.body(bytes); }
  void send_end(const Fields& trailers) override;
  bool congested() const override { return channel_->congested(); }
  void set_paused(bool paused) override { channel_->set_paused(paused); }
  void abort() override;

 private:
  std::size_t on_input(std::string_view bytes) override;
  void on_input_end(std::string_view error) override;
  void on_drained() override;
  void on_output_failed() override;

  void on_response_head();
  void on_response_end(bool more_input);
  void release();
  void fail(Failure::Kind kind, std::string_view problem);

  Pool& pool_;
  Origin origin_;
  policy::Reach needed_;
  std::unique_ptr<Channel> channel_;
  Http1Reader reader_{Http1Reader::Kind::kResponses};
  Http1Writer writer_;
  Timer idle_timer_;

  Listener* listener_ = nullptr;
  bool request_ended_ = false;
  bool response_ended_ = false;
  bool upgrade_asked_ = false;
  bool upgraded_ = false;
  bool reusable_ = true;
  bool closed_ = false;
};

}  // namespace stashbase::proxy
