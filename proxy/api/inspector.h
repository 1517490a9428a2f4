#pragma once

#include <string_view>
#include <vector>

#include "policy/api/inspect.h"
#include "proxy/api/refusals.h"
#include "proxy/http/message.h"

namespace stashbase::proxy {

// Over HTTP/2, git stops sending a pack once it has a report, and then waits for ever.
bool is_refused_after_its_body(const policy::Operation* operation);

// Reads what the rules ask of one request's API, as its body comes in.
class Inspector {
 public:
  // `head` and `request` last until the next begin() or clear().
  void begin(const policy::Policy& policy, const Head& head, policy::Request& request);
  void clear() { inspection_ = {}; }
  bool reads(policy::Protocol protocol) const { return inspection_.reads(protocol); }

  // Returns whether the request's facts are known. If not, hold the body and ask again with more.
  bool read(std::string_view body, bool whole);
  // For a request that is on its way, reads what a later policy asks beyond the earlier. `body` is
  // what is left of its start; if that is too little, the facts say so.
  void catch_up(const policy::Policy& policy, std::string_view body, bool whole);
  // Returns whether it has answered the request, in the words of its protocol.
  bool refuse(Stream& client, std::string_view body, const policy::Operation* operation,
              std::string_view code, std::string_view event_id, std::string_view text);

 private:
  policy::Message message(std::string_view body);

  policy::Inspection inspection_;
  const Head* head_ = nullptr;
  policy::Request* request_ = nullptr;
  std::vector<policy::Header> headers_;
  std::size_t bytes_read_ = 0;
  bool whole_ = false;
};

}  // namespace stashbase::proxy
