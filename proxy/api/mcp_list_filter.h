#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "policy/policy.h"
#include "policy/request.h"
#include "proxy/http/message.h"
#include "proxy/scrub/coding.h"

namespace stashbase::proxy {

// Takes refused tools out of the lists in a response, which is JSON or a stream of events. An event
// is held only until it is complete, which is when its client would act on it.
class McpListFilter {
 public:
  // Null if no list can come in it. Otherwise `head` is changed to suit a plain body of any length.
  // `policy` and `request` outlive the filter.
  static std::unique_ptr<McpListFilter> for_response(Head& head, const policy::Policy& policy,
                                                     const policy::Request& request);
  McpListFilter(const policy::Policy& policy, const policy::Request& request, bool events)
      : policy_(&policy), request_(request), events_(events) {}

  void follow(const policy::Policy& policy) { policy_ = &policy; }
  // Returns what may be sent now.
  std::string pass(std::string_view bytes, bool last);
  // If set, the body cannot be read and must be cut off.
  std::string_view problem() const { return problem_; }

 private:
  void add(std::string_view plain, std::string& out);
  void end_line(std::string& out);
  void release(std::string& out);

  const policy::Policy* policy_;
  const policy::Request& request_;
  bool events_;
  std::unique_ptr<Decoder> decoder_;
  std::string_view problem_;

  std::string held_;
  bool oversized_ = false;  // the rest of this message goes by unread
  bool in_line_ = false;
  bool after_return_ = false;
};

}  // namespace stashbase::proxy
