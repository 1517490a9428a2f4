#include "proxy/api/inspector.h"

#include <utility>

namespace stashbase::proxy {

bool is_refused_after_its_body(const policy::Operation* operation) {
  return operation && !operation->tentative &&
         operation->effect == policy::Operation::Effect::kWrite &&
         policy::protocol_of(operation->name) == policy::Protocol::kGit;
}

void Inspector::begin(const policy::Policy& policy, const Head& head, policy::Request& request) {
  inspection_ = policy::Inspection(policy, request);
  head_ = &head;
  request_ = &request;
  bytes_read_ = 0;
}

policy::Message Inspector::message(std::string_view body) {
  headers_.clear();
  for (std::size_t i = 0; i < head_->fields.size(); ++i)
    headers_.push_back({head_->fields[i].name, head_->fields[i].value});
  std::string_view query = head_->target;
  policy::take_until(query, '?');
  return {*request_, query, headers_, body, whole_, head_->websocket};
}

bool Inspector::read(std::string_view body, bool whole) {
  if (!inspection_.needed()) return true;
  // Each reading starts over, so the work stays linear only if the body doubles in between.
  if (!whole && body.size() < 2 * bytes_read_ && body.size() <= policy::kMaxInspectedBytes)
    return false;
  bytes_read_ = body.size();
  whole_ = whole;
  return inspection_.read(message(body), request_->facts);
}

void Inspector::catch_up(const policy::Policy& policy, std::string_view body, bool whole) {
  const policy::Inspection later(policy, *request_);
  if (inspection_.covers(later)) return;
  inspection_ = later;
  whole_ = whole;
  policy::Facts& facts = request_->facts;
  if (inspection_.read(message(body), facts)) return;
  facts.clear();
  facts.problem = facts.json_problem = "its body was sent before a rule asked to read it";
}

bool Inspector::refuse(Stream& client, std::string_view body, const policy::Operation* operation,
                       std::string_view code, std::string_view event_id, std::string_view text) {
  using policy::Protocol;
  static constexpr std::pair<Protocol, bool (*)(Stream&, const Refusal&)> kVoices[] = {
      {Protocol::kAws, refuse_aws},
      {Protocol::kGit, refuse_git},
      {Protocol::kGraphql, refuse_graphql},
      {Protocol::kKubernetes, refuse_kubernetes},
      {Protocol::kMcp, refuse_mcp}};
  if (!inspection_.needed()) return false;
  const policy::Message held = message(body);
  for (const auto& [protocol, refuse_in] : kVoices) {
    const bool speaks =
        operation ? policy::protocol_of(operation->name) == protocol : reads(protocol);
    if (speaks && refuse_in(client, {held, operation, code, event_id, text})) return true;
  }
  return false;
}

}  // namespace stashbase::proxy
