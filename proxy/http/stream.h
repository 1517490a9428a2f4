#pragma once

#include <string_view>

#include "proxy/failure.h"
#include "proxy/http/message.h"

namespace stashbase::proxy {

// One request and its response, on one side of the proxy, in any version of HTTP. A message is
// a head (a response may have interim heads first), pieces of body and an end. After a WebSocket
// upgrade, each direction is a new body that ends when its sender closes.
//
// A stream is over once both messages have ended, or after abort() or on_broken().
class Stream {
 public:
  // Never called from within a method of the stream.
  class Listener {
   public:
    virtual void on_head(Head& head) = 0;
    virtual void on_body(std::string_view bytes) = 0;
    virtual void on_end(Fields& trailers) = 0;
    virtual void on_drained() = 0;
    virtual void on_broken(const Failure& failure) = 0;

   protected:
    ~Listener() = default;
  };

  virtual void send_head(const Head& head) = 0;
  virtual void send_body(std::string_view bytes) = 0;
  virtual void send_end(const Fields& trailers) = 0;
  // If so, pause the source until on_drained().
  virtual bool congested() const = 0;
  virtual void set_paused(bool paused) = 0;
  // Whether the peer has closed its connection, where a pause would keep that from being reported.
  virtual bool hung_up() const { return false; }
  // Lets the peer see that the message is incomplete.
  virtual void abort() = 0;

 protected:
  ~Stream() = default;
};

}  // namespace stashbase::proxy
