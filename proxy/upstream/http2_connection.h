#pragma once

#include "proxy/http/http2_session.h"
#include "proxy/upstream/connection.h"

namespace stashbase::proxy {

// An HTTP/2 connection to an upstream, which the streams of all clients share.
class Http2Connection final : public UpstreamConnection, Http2Session {
 public:
  Http2Connection(Pool& pool, Dialled dialled);

  bool can_carry(const Head& head, bool probe) const override;
  Stream& open(Stream::Listener& listener) override;
  void end() override { close("was idle"); }

 private:
  class Request;
  void on_idle() override;
  void on_closed() override;
};

}  // namespace stashbase::proxy
