#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "proxy/http/message.h"

namespace stashbase::proxy {

// Reads HTTP/1.x messages with Beast's parser, and refuses all that could be framed in two ways.
// It does no I/O and copies no body.
class Http1Reader {
 public:
  enum class Kind { kRequests, kResponses };
  enum class Event { kNeedMore, kHead, kBody, kEnd, kMalformed, kTooLarge };
  struct Step {
    Event event;
    std::string_view text;  // kBody: the bytes; kMalformed: the cause, with nothing of the input
  };

  explicit Http1Reader(Kind kind);
  ~Http1Reader();

  // Removes what it used from `input`. After kEnd, it goes on to the next message.
  Step next(std::string_view& input);
  // Whether next() gives kEnd without more input.
  bool at_end() const;
  // Whether the connection's end is the proper end of the current body.
  bool ends_at_close() const;
  // The responses that follow answer a HEAD request, or not.
  void set_bodiless(bool bodiless);

  // These describe the latest message.
  Head& head();
  Fields& trailers();
  bool is_http10() const;
  bool keep_alive() const;
  // Its Proxy-Authorization and Keep-Alive values, which are not among its fields.
  const std::string& proxy_authorization() const;
  const std::string& keep_alive_terms() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace stashbase::proxy
