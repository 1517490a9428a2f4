#pragma once

#include <functional>
#include <memory>
#include <string>

#include "proxy/http/stream.h"
#include "proxy/net/loop.h"
#include "proxy/scrub/filter.h"

namespace stashbase::proxy {

// The only way from an upstream's response to the client. It picks the filter that a body needs,
// and keeps the framing right around it.
class ResponseScrubber final : Loop::Deferred {
 public:
  // `on_problem` is called for a response that cannot be made safe. Nothing more is sent then.
  ResponseScrubber(Loop& loop, Finder& finder, Stream& client,
                   std::function<void(std::string_view)> on_problem);
  ~ResponseScrubber() { loop_.cancel(*this); }

  // Starts on a new response.
  void begin();
  void cancel();

  // `strict`: its server has been sent a secret.
  void head(Head& head, bool strict);
  void body(std::string_view bytes);
  void end(Fields& trailers);

  // Whether the client has the final head.
  bool answered() const { return state_ == State::kStreaming; }
  const std::map<std::string, std::size_t>& hits() const { return scrubbing_.hits; }

 private:
  enum class State { kBeforeHead, kWaiting, kStreaming, kCancelled };

  void run_deferred() override;
  void scrub(Fields& fields);
  bool choose_websocket_filter();
  bool read_coding();
  std::unique_ptr<Filter> new_filter(bool size_is_promised);
  void send_whole(std::string_view bytes);
  void start_streaming();
  void pass(std::string_view bytes, bool last);
  void refuse(std::string_view problem);

  Loop& loop_;
  Scrubbing scrubbing_;
  Stream& client_;
  std::function<void(std::string_view)> on_problem_;
  Timer patience_;

  State state_ = State::kCancelled;
  Head head_;
  std::string type_;  // in lower case
  std::string coding_;
  bool can_splice_ = false;
  std::string gathered_;
  std::uint64_t unread_ = 0;  // of a body with a length
  std::unique_ptr<Filter> filter_;
};

}  // namespace stashbase::proxy
