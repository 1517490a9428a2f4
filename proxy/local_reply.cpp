#include "proxy/local_reply.h"

#include <fmt/format.h>

#include "policy/text.h"
#include "proxy/audit/log.h"

namespace stashbase::proxy {

namespace {

bool is_grpc(const Head& request) {
  return request.fields.find("content-type").value_or("").starts_with("application/grpc");
}

Head grpc_status(const Head& request, const Failure& failure, std::string_view message) {
  constexpr const char* kPermissionDenied = "7";
  constexpr const char* kUnavailable = "14";
  constexpr const char* kInternal = "13";
  const int status = failure.kind.status;
  Head head{.status = 200};
  head.fields.add("content-type", request.fields.find("content-type").value_or(""));
  head.fields.add("grpc-status", status == kDeniedStatus ? kPermissionDenied
                                 : status >= 500         ? kUnavailable
                                                         : kInternal);
  head.fields.add("grpc-message", policy::percent_encoded(message, " -_.:/`(),[]"));
  return head;
}

}  // namespace

std::string reply_text(const Failure& failure, const audit::Receipt& receipt) {
  std::string message = fmt::format("stashbase: {}.", failure.message);
  if (!receipt.explain_command.empty()) {
    message += fmt::format(" Run `{}` outside the sandbox.", receipt.explain_command);
  }
  return message;
}

void send_local_reply(Stream& client, const Head& request, const Failure& failure,
                      const audit::Receipt& receipt) {
  const std::string message = reply_text(failure, receipt);
  if (is_grpc(request)) {
    client.send_head(grpc_status(request, failure, message));
    return client.send_end({});
  }
  std::string body = fmt::format(R"({{"error":{{"id":"{}","code":"{}","message":)",
                                 receipt.event_id, failure.kind.code);
  audit::append_quoted(body, message);
  body += "}}\n";
  Head head{.status = failure.kind.status};
  if (failure.retry_after.count() != 0)
    head.fields.add("Retry-After", std::to_string(failure.retry_after.count()));
  send_whole(client, std::move(head), "application/json", body);
}

void send_json(Stream& client, int status, std::string_view body) {
  send_whole(client, {.status = status}, "application/json", body);
}

void send_whole(Stream& client, Head head, std::string_view type, std::string_view body) {
  head.length = body.size();
  head.has_body = true;
  head.reason = reason_phrase(head.status);
  head.fields.add("Content-Type", type);
  head.fields.add("Cache-Control", "no-store");
  client.send_head(head);
  client.send_body(body);
  client.send_end({});
}

}  // namespace stashbase::proxy
