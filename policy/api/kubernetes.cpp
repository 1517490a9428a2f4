#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <span>

#include "policy/api/readers.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace {

using Effect = Operation::Effect;
using Segments = std::span<const std::string_view>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// What a path names, as the API server divides it.
struct Target {
  std::string_view group;
  std::string_view verb;  // of the legacy forms /watch/... and /proxy/...
  std::string_view space;
  std::string_view kind;
  std::string_view name;
  std::string_view subresource;
  bool goes_on = false;  // beyond the subresource
};

// `rest` follows the version, and is not empty.
Target target_in(std::string_view group, Segments rest) {
  Target target{.group = group};
  if (rest.size() > 1 && is_one_of(rest[0], {"watch", "proxy"})) {
    target.verb = rest[0];
    rest = rest.subspan(1);
  }
  if (rest.size() > 2 && rest[0] == "namespaces" && !is_one_of(rest[2], {"status", "finalize"})) {
    target.space = rest[1];
    rest = rest.subspan(2);
  }
  target.kind = rest[0];
  if (rest.size() > 1) target.name = rest[1];
  if (rest.size() > 2) target.subresource = rest[2];
  if (target.verb == "proxy") target.subresource = "proxy";
  target.goes_on = rest.size() > 3;
  return target;
}

std::string_view verb_of(std::string_view method) {
  if (method == "GET" || method == "HEAD") return "get";
  if (method == "POST") return "create";
  if (method == "PUT") return "update";
  if (method == "PATCH") return "patch";
  return method == "DELETE" ? "delete" : "unknown";
}

bool asks_to_watch(std::string_view query) {
  for (const auto& [name, value] : parameters_in(query)) {
    if (name == "watch") return value != "0" && !equal_ignoring_case(value, "false");
  }
  return false;
}

bool opens_a_stream(const Target& target) {
  return is_one_of(target.subresource, {"exec", "attach", "portforward"});
}

std::string_view verb_of(const Target& target, std::string_view method, const Message& message) {
  // A WebSocket starts as a GET, and through nodes/proxy it runs commands as well.
  if (opens_a_stream(target) || (target.subresource == "proxy" && message.websocket))
    return "create";
  const std::string_view verb = verb_of(method);
  if (verb == "get" && target.verb == "watch") return "watch";
  if (!target.name.empty()) return verb;
  if (verb == "get") return asks_to_watch(message.query) ? "watch" : "list";
  return verb == "delete" ? "deletecollection" : verb;
}

bool is_self_review(const Target& target) {
  if (!target.name.empty()) return false;
  if (target.group == "authentication.k8s.io") return target.kind == "selfsubjectreviews";
  return target.group == "authorization.k8s.io" &&
         is_one_of(target.kind, {"selfsubjectaccessreviews", "selfsubjectrulesreviews"});
}

Effect effect_of(const Target& target, std::string_view verb) {
  if (opens_a_stream(target) || target.subresource == "proxy") return Effect::kWrite;
  if (verb == "unknown" || target.goes_on) return Effect::kUnknown;
  // The answer to a patch or a deletion holds the object too. The last three are OpenShift's.
  const bool holds_keys = is_one_of(
      target.kind, {"secrets", "oauthaccesstokens", "oauthauthorizetokens", "oauthclients"});
  if ((holds_keys && verb != "create") || target.subresource == "token") return Effect::kCredential;
  if (verb == "create" && is_self_review(target)) return Effect::kRead;
  if (!is_one_of(verb, {"get", "list", "watch"})) return Effect::kWrite;
  // An extension's subresource may do anything on a GET, as a virtual machine's console does.
  const bool plain = is_one_of(target.subresource, {"", "status", "scale", "log", "resize",
                                                    "ephemeralcontainers", "approval"});
  return plain || target.group == "custom.metrics.k8s.io" ? Effect::kRead : Effect::kUnknown;
}

Operation on_resource(const Target& target, std::string_view method, const Message& message) {
  const std::string_view verb = verb_of(target, method, message);
  std::string name = fmt::format("kubernetes:{}:{}", verb, target.kind);
  // Extensions reuse names such as "services", which an exception must not open unasked.
  if (target.group.find('.') != std::string_view::npos && !target.group.ends_with(".k8s.io"))
    name.append(".").append(target.group);
  if (!target.subresource.empty()) name.append("/").append(target.subresource);
  return {std::move(name),
          fmt::format("{}{}{}", target.space, target.space.empty() ? "" : "/", target.name),
          effect_of(target, verb)};
}

Operation on_path(std::string_view root, std::string_view path, std::string_view method) {
  const std::string_view verb = verb_of(method);
  return {fmt::format("kubernetes:{}:/{}", verb, root), std::string(path),
          verb == "get" && !root.empty() ? Effect::kRead : Effect::kUnknown};
}

// Gateways such as Rancher put a prefix before the API, so it starts at its first known segment.
Operation operation_at(std::string_view path, std::string_view method, const Message& message) {
  std::vector<std::string_view> segments;
  for (std::string_view rest = path.substr(1); !rest.empty();)
    segments.push_back(take_until(rest, '/'));

  std::string_view root;
  for (Segments rest = segments; !rest.empty(); rest = rest.subspan(1)) {
    if (rest[0] == "apis") {
      if (rest.size() <= 3) return on_path(rest[0], path, method);
      return on_resource(target_in(rest[1], rest.subspan(3)), method, message);
    }
    if (rest[0] == "api" && (rest.size() == 1 || rest[1] == "v1")) {
      if (rest.size() <= 2) return on_path(rest[0], path, method);
      return on_resource(target_in("", rest.subspan(2)), method, message);
    }
    if (rest.size() > 1 && rest[0] == "openapi" && is_one_of(rest[1], {"v2", "v3"}))
      return on_path(rest[0], path, method);
    if (is_one_of(rest[0], {"logs", "debug"})) break;  // the server's own files and memory
    if (rest.size() == 1 && is_one_of(rest[0], {"version", "metrics"})) root = rest[0];
    if (rest.size() <= 2 && is_one_of(rest[0], {"healthz", "livez", "readyz"})) root = rest[0];
  }
  return on_path(root, path, method);
}

bool impersonates(const Header& header) {
  constexpr std::string_view kStart = "impersonate";
  return equal_ignoring_case(header.name.substr(0, kStart.size()), kStart);
}

}  // namespace

Reading read_kubernetes(const Message& message) {
  const Request& request = message.request;
  // Every lens drops an empty segment, but to the server it is a name: namespaces//secrets.
  if (percent_decoded(request.path).find("//") != std::string::npos)
    return Reading::unreadable("its path has an empty segment");

  Reading reading;
  for (std::size_t lens = 0; lens < (request.readings.plain() ? 1 : kLensCount); ++lens) {
    const std::string& path = request.readings.through(lens);
    if (lens > 0 && path == request.readings.through(lens - 1)) continue;
    for (const std::string& method : request.methods) {
      Operation operation = operation_at(path, method, message);
      operation.resource = percent_decoded(operation.resource);
      if (std::ranges::count(reading.operations, operation) == 0)
        reading.operations.push_back(std::move(operation));
    }
  }
  if (std::ranges::any_of(message.headers, impersonates))
    reading.operations.push_back({"kubernetes:impersonate:users", "", Effect::kCredential});
  return reading;
}

}  // namespace stashbase::policy
