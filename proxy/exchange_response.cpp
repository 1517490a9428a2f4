// A response's way back to the client.
#include <fmt/format.h>

#include "proxy/exchange.h"

namespace stashbase::proxy {

void Exchange::on_response_head(Head& head) {
  may_retry_ = false;
  if (!head.interim()) outcome_.status = head.status;
  if (head.websocket) {
    upgraded_ = true;
    request_ended_ = false;
  }
  note_progress();
  signing_.on_response(head);
  if (inspector_.reads(policy::Protocol::kMcp))
    list_filter_ = McpListFilter::for_response(head, *policy_, outcome_.request);
  scrubber_.head(head, !places_.empty() || pipeline_.sent_secrets.contains(origin_));
  hold_back_upstream();
}

void Exchange::on_response_body(std::string_view bytes) {
  outcome_.response_bytes += bytes.size();
  note_progress();
  list_filter_ ? pass_filtered(bytes, false) : scrubber_.body(bytes);
  hold_back_upstream();
}

void Exchange::pass_filtered(std::string_view bytes, bool last) {
  const std::string plain = list_filter_->pass(bytes, last);
  const std::string_view problem = list_filter_->problem();
  if (problem.empty()) return plain.empty() ? void() : scrubber_.body(plain);
  fail({kResponseWithheld, fmt::format("the response of {} was withheld: {}",
                                       origin_.authority.to_string(), problem)});
}

void Exchange::hold_back_upstream() {
  if (upstream_ && client_.congested()) upstream_->set_paused(true);
}

void Exchange::on_drained() {
  if (upstream_) upstream_->set_paused(false);
}

void Exchange::on_response_end(Fields& trailers) {
  response_ended_ = true;
  if (upgraded_) note_progress();
  if (list_filter_) pass_filtered({}, true);
  scrubber_.end(trailers);
  finish_if_over();
}

void Exchange::on_unsafe_response(std::string_view problem) {
  fail({kResponseWithheld,
        fmt::format("the response of {} was withheld, as it cannot be cleared of secrets: {}",
                    origin_.authority.to_string(), problem)});
}

}  // namespace stashbase::proxy
