#include <fmt/format.h>

#include "policy/api/aws_endpoint.h"
#include "policy/api/json.h"
#include "policy/text.h"
#include "proxy/api/refusals.h"
#include "proxy/local_reply.h"

namespace stashbase::proxy {
namespace {

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : policy::printable(text)) {
    if (c == '<' || c == '>' || c == '&') {
      escaped += fmt::format("&#{};", static_cast<int>(c));
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string cbor_text(std::string_view text) {
  std::string item = "\x7a";  // a text string with a length of four bytes
  for (int shift = 24; shift >= 0; shift -= 8) item += static_cast<char>(text.size() >> shift);
  return item.append(text);
}

std::string xml_error(const policy::aws::Service& service, const Refusal& refusal) {
  const std::string error =
      fmt::format("<Code>AccessDenied</Code><Message>{}</Message>", xml_escaped(refusal.text));
  if (service.name == "s3api") {
    return fmt::format("<Error>{}<RequestId>{}</RequestId></Error>", error, refusal.event_id);
  }
  if (service.name == "ec2") {
    return fmt::format(
        "<Response><Errors><Error>{}</Error></Errors><RequestID>{}</RequestID></Response>", error,
        refusal.event_id);
  }
  return fmt::format(
      "<ErrorResponse><Error><Type>Sender</Type>{}</Error><RequestId>{}</RequestId></"
      "ErrorResponse>",
      error, refusal.event_id);
}

bool expects_xml(const policy::Message& message, const policy::aws::Endpoint& endpoint) {
  if (!message.header("x-amz-target").empty()) return false;
  return std::ranges::any_of(endpoint.services, [&](const policy::aws::Service& service) {
    if (!service.rest()) return message.request.path == "/";
    return service.name == "s3api" || service.name == "s3control" || service.name == "route53" ||
           service.name == "cloudfront";
  });
}

}  // namespace

bool refuse_aws(Stream& client, const Refusal& refusal) {
  const policy::Message& message = refusal.message;
  const policy::aws::Endpoint endpoint = policy::aws::endpoint_of(message);
  if (endpoint.services.empty()) return false;
  Head head{.status = kDeniedStatus};
  head.fields.add("x-amzn-RequestId", refusal.event_id);
  head.fields.add("x-amz-request-id", refusal.event_id);
  if (!message.header("smithy-protocol").empty()) {
    head.fields.add("smithy-protocol", "rpc-v2-cbor");
    const std::string map = "\xa2" + cbor_text("__type") + cbor_text("AccessDeniedException") +
                            cbor_text("message") + cbor_text(policy::printable(refusal.text));
    send_whole(client, std::move(head), "application/cbor", map);
  } else if (expects_xml(message, endpoint)) {
    send_whole(client, std::move(head), "text/xml", xml_error(endpoint.services.front(), refusal));
  } else {
    head.fields.add("x-amzn-ErrorType", "AccessDeniedException");
    send_whole(client, std::move(head), "application/json",
               fmt::format(R"({{"__type":"AccessDeniedException","message":{}}})",
                           policy::json_quoted(refusal.text)));
  }
  return true;
}

}  // namespace stashbase::proxy
