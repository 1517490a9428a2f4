#pragma once

#include <string_view>

#include "proxy/http/message.h"
#include "proxy/net/channel.h"

namespace stashbase::proxy {

// Writes messages as HTTP/1.1. The framing is always our own, so a peer reads what we judged.
class Http1Writer {
 public:
  struct Terms {
    bool close = false;       // the connection ends after this message
    bool may_chunk = true;    // if not, a body of unknown length ends with the connection
    bool bodiless = false;    // it answers a HEAD
    std::string_view origin;  // for a proxy: "http://host:port", which starts the target
    std::string_view proxy_authorization;
  };

  explicit Http1Writer(Channel& channel) : channel_(channel) {}

  void head(const Head& head, Terms terms);
  void body(std::string_view bytes);
  void end(const Fields& trailers);

 private:
  void fields(const Fields& fields);

  Channel& channel_;
  bool chunked_ = false;
};

}  // namespace stashbase::proxy
