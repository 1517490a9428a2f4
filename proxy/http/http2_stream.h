#pragma once

#include <cstdint>
#include <string>

#include "proxy/http/stream.h"

namespace stashbase::proxy {

class Http2Session;

// A stream of HTTP/2, on either side. A pause withholds its window, so the peer stops within that.
class Http2Stream : public Stream {
 public:
  explicit Http2Stream(Http2Session& session, std::int32_t id = 0) : session_(session), id_(id) {}
  virtual ~Http2Stream() = default;

  void listen(Listener& listener) { listener_ = &listener; }

  void send_head(const Head& head) override;
  void send_body(std::string_view bytes) override;
  void send_end(const Fields& trailers) override;
  bool congested() const override;
  void set_paused(bool paused) override;
  void abort() override;

 protected:
  // The stream has ended before its messages. `unprocessed`: the peer promises that it did nothing.
  virtual void on_lost(std::string_view cause, bool unprocessed) = 0;
  Listener* listener_ = nullptr;

 private:
  friend class Http2Session;
  void add_field(std::string_view name, std::string_view value);
  void on_fields_end(bool last);
  void on_data(std::string_view bytes);
  void on_input_end();
  void on_data_sent(std::size_t size);
  std::string_view unsent() const { return std::string_view(output_).substr(sent_); }

  Http2Session& session_;
  std::int32_t id_;

  Head head_;
  Fields trailers_;
  std::string cookies_;
  std::size_t field_bytes_ = 0;
  bool head_received_ = false;
  bool input_ended_ = false;
  bool bodiless_ = false;  // the request is a HEAD
  bool paused_ = false;
  std::size_t unacknowledged_ = 0;

  std::string output_;
  std::size_t sent_ = 0;  // of output_
  Fields output_trailers_;
  bool output_open_ = false;
  bool output_ended_ = false;
};

}  // namespace stashbase::proxy
