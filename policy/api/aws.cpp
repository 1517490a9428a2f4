// Tells AWS's protocols apart, and reads those in which a request names its action.

#include <utility>

#include "policy/api/aws_endpoint.h"
#include "policy/api/json.h"
#include "policy/api/readers.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace aws {
namespace {

using enum Operation::Effect;

constexpr std::string_view kForm = "application/x-www-form-urlencoded";
constexpr const char* kTwoActions = "it names its action in more than one place";
constexpr const char* kEncoded = "its body is compressed, so its parameters cannot be read";

// Older services also take "Operation" for "Action".
bool names_action(const Parameter& parameter) {
  const std::string_view name = trimmed(parameter.name);
  return equal_ignoring_case(name, "Action") || equal_ignoring_case(name, "Operation");
}

Reading unknown(const Call& call) {
  return {{unknown_operation(call.endpoint.services.front().prefix)}};
}

struct Found {
  Action action;
  Operation operation;
};

// Among services that share a host and an action, one that does not take it for a read wins.
std::optional<Found> find_action(const Call& call, std::string_view name,
                                 std::optional<std::string_view> target) {
  std::optional<Found> found;
  for (const Service& service : call.endpoint.services) {
    if (service.rest() || (target && service.target != *target)) continue;
    const std::optional<Action> action = service.find(name);
    if (action && (!found || found->action.effect == kRead)) {
      found = {*action, service.operation(*action)};
    }
  }
  return found;
}

void read_json_parameters(const JsonValue& body, Found& found) {
  const Action& action = found.action;
  if (!action.resource_parameter.empty()) {
    found.operation.resource = body[action.resource_parameter].string().value_or("");
  }
  if (action.revealing_parameter.empty()) return;
  const JsonValue reveal = body[action.revealing_parameter];
  if (!reveal.is_missing_or_null() && reveal.text() != "false")
    found.operation.effect = kCredential;
}

// The JSON protocols and RPC v2 CBOR.
Reading read_targeted(const Call& call, std::string_view target, std::string_view name) {
  const Message& message = call.message;
  const std::string type = message.media_type().value_or("");
  const bool cbor = type == "application/cbor" || type.starts_with("application/x-amz-cbor-");
  if (!cbor && type != "application/json" && !type.starts_with("application/x-amz-json-")) {
    return Reading::unreadable("it names a target, but its Content-Type is not JSON or CBOR");
  }
  if (!call.query.empty()) return Reading::unreadable("it has both a target and a query");
  std::optional<Found> found = find_action(call, name, target.substr(target.rfind('.') + 1));
  if (!found || message.request.methods.front() != "POST") return unknown(call);
  const Action& action = found->action;
  if (action.resource_parameter.empty() && action.revealing_parameter.empty()) {
    return {{std::move(found->operation)}};
  }
  if (cbor) return Reading::unreadable("its parameters are in CBOR, which is not read");
  if (message.encoded()) return Reading::unreadable(kEncoded);
  if (!message.whole) return Reading::incomplete();
  std::string problem;
  const auto body = JsonBody::parse(message.body, problem);
  if (!body) return Reading::unreadable(problem);
  if (body->root()[action.resource_parameter].is_ambiguous()) {
    return Reading::unreadable("it spells the name of a parameter in another letter case");
  }
  read_json_parameters(body->root(), *found);
  return {{std::move(found->operation)}};
}

// The query and EC2 protocols. The body is taken for a form whatever its type.
Reading read_form(const Call& call) {
  const Message& message = call.message;
  if (message.encoded()) return Reading::unreadable(kEncoded);
  if (!message.whole) return Reading::incomplete();
  if (!message.body.empty() && !call.query.empty()) {
    return Reading::unreadable("it has parameters in both its query and its body");
  }
  const std::string_view form = message.body.empty() ? message.query : message.body;
  if (std::ranges::any_of(form, [](char c) { return c == ';' || c == '\0'; })) {
    return Reading::unreadable("its parameters hold a \";\" or a NUL that is not encoded");
  }
  const std::vector<Parameter> parameters = parameters_in(form);
  const auto named = std::ranges::find(parameters, "Action", &Parameter::name);
  if (named == parameters.end()) return unknown(call);
  std::optional<Found> found = find_action(call, named->value, std::nullopt);
  if (!found) return unknown(call);
  // Some writes have a parameter "Operation" of their own, whose value is no action.
  const auto competes = [&](const Parameter& parameter) {
    return names_action(parameter) &&
           (found->action.effect == kRead || !equal_ignoring_case(parameter.name, "Operation") ||
            find_action(call, parameter.value, std::nullopt));
  };
  if (std::ranges::count_if(parameters, competes) > 1) return Reading::unreadable(kTwoActions);

  const Action& action = found->action;
  for (bool seen = false; const Parameter& parameter : parameters) {
    if (parameter.name.empty() || !equal_ignoring_case(parameter.name, action.resource_parameter)) {
      continue;
    }
    if (std::exchange(seen, true)) return Reading::unreadable("it names its resource twice");
    found->operation.resource = parameter.value;
  }
  if (!action.revealing_parameter.empty() &&
      is_switched_on(parameters, action.revealing_parameter)) {
    found->operation.effect = kCredential;
  }
  return {{std::move(found->operation)}};
}

Reading read_rest(const Call& call) {
  const Message& message = call.message;
  if (has_dot_segment(percent_decoded(message.request.path))) {
    return Reading::unreadable("its path has a \".\" or \"..\" segment");
  }
  std::vector<Operation> operations = match_routes(call);
  if (operations.empty()) return unknown(call);
  // Routes have parameters such as "operation=create" of their own, but none in this spelling.
  if (std::ranges::find(call.query, "Action", &Parameter::name) != call.query.end()) {
    return Reading::unreadable(kTwoActions);
  }
  if (message.media_type().value_or(std::string(kForm)) == kForm) {
    if (message.encoded()) return Reading::unreadable(kEncoded);
    if (!message.whole) return Reading::incomplete();
    if (std::ranges::any_of(parameters_in(message.body), names_action)) {
      return Reading::unreadable(kTwoActions);
    }
  }
  return {std::move(operations)};
}

Reading read_call(const Call& call) {
  const Message& message = call.message;
  const std::vector<Service>& services = call.endpoint.services;
  if (message.request.methods.size() != 1) return Reading::unreadable("it overrides its method");
  if (message.websocket) return unknown(call);
  const std::vector<std::string_view> targets = message.header("x-amz-target");
  std::string_view path = message.request.path;
  const bool has_rpc = !std::ranges::all_of(services, &Service::rest);
  if (!targets.empty()) {
    if (targets.size() > 1 || path != "/" || !has_rpc) return Reading::unreadable(kTwoActions);
    const std::string_view target = targets.front();
    const std::size_t dot = target.rfind('.');
    // Of a list, a server might take the first.
    if (dot == std::string_view::npos || target.find_first_of(", ;\t") != std::string_view::npos) {
      return unknown(call);
    }
    return read_targeted(call, target.substr(0, dot), target.substr(dot + 1));
  }
  if (services.front().name == "s3api") return read_s3(call);
  if (has_rpc && path == "/") return read_form(call);
  if (constexpr std::string_view kStart = "/service/"; has_rpc && path.starts_with(kStart)) {
    path.remove_prefix(kStart.size());
    const std::string_view target = take_until(path, '/');
    if (take_until(path, '/') != "operation" || target.find_first_of("%;") != std::string::npos) {
      return unknown(call);
    }
    return read_targeted(call, target, path);
  }
  return read_rest(call);
}

}  // namespace
}  // namespace aws

Reading read_aws(const Message& message) {
  const std::vector<std::string> scopes = aws::scopes_of(message);
  aws::Endpoint endpoint = aws::endpoint_of(message);
  if (endpoint.services.empty()) {
    if (!endpoint.in_aws && scopes.empty()) return {};
    return {{aws::unknown_operation(aws::kUnknownService)}};
  }
  for (const std::string_view scope : scopes) {
    std::erase_if(endpoint.services,
                  [&](const aws::Service& service) { return !service.signs_as(scope); });
  }
  if (endpoint.services.empty()) {
    return Reading::unreadable("it is signed for another service than that of its host");
  }
  const std::vector<Parameter> query = parameters_in(message.query);
  return aws::read_call({message, endpoint, query});
}

}  // namespace stashbase::policy
