#include <fmt/format.h>

#include "policy/api/json.h"
#include "policy/api/readers.h"
#include "proxy/api/refusals.h"
#include "proxy/local_reply.h"

namespace stashbase::proxy {

// GraphQL clients print `errors`. `error` is there as in every other denial.
bool refuse_graphql(Stream& client, const Refusal& refusal) {
  if (refusal.operation == nullptr) {
    const policy::Reading reading = policy::read_graphql(refusal.message);
    if (reading.operations.empty() && reading.problem.empty()) return false;
  }
  // On these words Apollo's clients send the query's text in place of its hash.
  constexpr std::string_view kSendText =
      R"(,{"message":"PersistedQueryNotSupported","extensions":{"code":"PERSISTED_QUERY_NOT_SUPPORTED"}})";
  const bool stored = refusal.operation != nullptr && refusal.operation->opaque;
  send_json(
      client, kDeniedStatus,
      fmt::format(R"({{"errors":[{{"message":{0},"extensions":{{"id":"{1}","code":"{2}"}}}}{3}],)"
                  R"("error":{{"id":"{1}","code":"{2}","message":{0}}}}})"
                  "\n",
                  policy::json_quoted(refusal.text), refusal.event_id, refusal.code,
                  stored ? kSendText : ""));
  return true;
}

}  // namespace stashbase::proxy
