// Azure Resource Manager, and the APIs of Graph, Key Vault, Storage and log queries.
#include <fmt/core.h>

#include <algorithm>

#include "policy/api/json.h"
#include "policy/api/rest.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace {

using Effect = Operation::Effect;

struct Table {
  static constexpr std::string_view kFile = "api/azure.toml";
  Patterns post_reads{kFile, "post_reads"};
  Patterns credential_actions{kFile, "credential_actions"};
  Patterns credential_paths{kFile, "credential_paths"};
};

const Table& table() {
  static const Table instance;
  return instance;
}

enum class Plane : std::uint8_t { kManager, kGraph, kVault, kStorage, kLogs };

Plane plane_at(std::string_view host) {
  // A storage account or a vault may have any name.
  if (host.find(".core.") != std::string_view::npos && !host.starts_with("management.")) {
    return Plane::kStorage;
  }
  if (host.find(".vault.") != std::string_view::npos) return Plane::kVault;
  if (host.starts_with("graph.")) return Plane::kGraph;
  const bool logs = host.starts_with("api.loganalytics.") || host == "api.applicationinsights.io";
  return logs ? Plane::kLogs : Plane::kManager;
}

// The path is pairs of a kind and a name, and a resource too may be named "providers".
std::string_view provider_in(std::string_view path) {
  std::string_view provider = "resources";
  take_until(path, '/');
  while (!path.empty()) {
    const std::string_view kind = take_until(path, '/');
    const std::string_view name = take_until(path, '/');
    if (kind == "providers" && !name.empty()) provider = name;
  }
  constexpr std::string_view kMaker = "microsoft.";
  return provider.starts_with(kMaker) ? provider.substr(kMaker.size()) : provider;
}

std::string_view provider_of(Plane plane, std::string_view path) {
  switch (plane) {
    case Plane::kGraph:
      return "graph";
    case Plane::kVault:
      return "keyvault";
    case Plane::kStorage:
      return "storage";
    case Plane::kLogs:
      return "operationalinsights";
    case Plane::kManager:
      break;
  }
  return provider_in(path);
}

// Whether the parameter is there, with no other value.
bool has_parameter(const Message& message, std::string_view name, std::string_view value) {
  bool found = false;
  for (const Parameter& parameter : parameters_in(message.query)) {
    if (!equal_ignoring_case(parameter.name, name)) continue;
    if (!equal_ignoring_case(parameter.value, value)) return false;
    found = true;
  }
  return found;
}

// "/secrets" and "/secrets/NAME/versions" list names and no values.
bool is_secret_value(std::string_view path) {
  return path.starts_with("/secrets/") &&
         (std::ranges::count(path, '/') != 3 || !path.ends_with("/versions"));
}

Operation classify(const Message& message, std::string_view method, const std::string& path) {
  const std::string& host = message.request.authority.host;
  const Plane plane = plane_at(host);
  const std::string_view provider = provider_of(plane, path);
  const auto as = [&](std::string_view verb, Effect effect) {
    return Operation{.name = fmt::format("azure:{}:{}", provider, verb), .effect = effect};
  };
  const std::string_view last = last_segment(path);
  if (is_safe_method(method)) {
    if (plane == Plane::kVault && is_secret_value(path))
      return as("getsecret", Effect::kCredential);
    // To get a message takes it off the queue for a while.
    if (plane == Plane::kStorage && host.find(".queue.") != std::string::npos &&
        last == "messages" && !has_parameter(message, "peekonly", "true")) {
      return as("dequeue", Effect::kWrite);
    }
    const bool hands_out = plane != Plane::kStorage && table().credential_paths.match(path);
    return hands_out ? as("getcredential", Effect::kCredential) : as("read", Effect::kRead);
  }
  if (method == "DELETE") return as("delete", Effect::kWrite);
  if (plane == Plane::kStorage && has_parameter(message, "comp", "userdelegationkey")) {
    return as("userdelegationkey", Effect::kCredential);
  }
  if (method != "POST" || plane == Plane::kStorage) return as("write", Effect::kWrite);
  if (table().credential_actions.match(last)) return as(last, Effect::kCredential);
  const bool reads = plane != Plane::kVault && !table().credential_paths.match(path) &&
                     table().post_reads.match(fmt::format("{}:{}", provider, last));
  return as(last, reads ? Effect::kRead : Effect::kWrite);
}

Reading read_one(const Message& message) {
  return read_each(message, [&](std::string_view method, std::string_view path) {
    return classify(message, method, lowered(path));
  });
}

// The one string that stands under either key.
std::optional<std::string_view> either(const JsonValue& object, std::string_view one,
                                       std::string_view other) {
  if (object[one].is_missing()) return object[other].string();
  return object[other].is_missing() ? object[one].string() : std::nullopt;
}

bool has_plain_headers(const JsonValue& request) {
  const JsonValue headers = request["headers"];
  if (!headers.is_object()) return headers.is_missing_or_null();
  return std::ranges::none_of(headers.children(), [](const JsonValue& header) {
    return affects_routing(header.key()) || equal_ignoring_case(header.key(), "authorization");
  });
}

// `base` is what the paths in it start from.
Reading read_batch(const Message& message, std::string_view base) {
  if (!message.whole) return Reading::incomplete();
  std::string problem = "its body is compressed";
  const auto json = message.encoded() ? nullptr : JsonBody::parse(message.body, problem);
  if (!json) return Reading::unreadable(problem);
  Reading all;
  for (const JsonValue& request : json->root()["requests"].children()) {
    const auto method = either(request, "httpMethod", "method");
    const auto url = either(request, "url", "relativeUrl");
    if (!method || !url || !has_plain_headers(request)) {
      return Reading::unreadable("a request in its batch has no one method and URL");
    }
    const std::string target = fmt::format("{}{}", url->starts_with('/') ? base : "", *url);
    if (!add_batched(message, *method, target, read_one, all)) return all;
  }
  return all.operations.empty() ? Reading::unreadable("its batch is empty") : all;
}

}  // namespace

Reading read_azure(const Message& message) {
  const Request& request = message.request;
  if (request.methods.size() == 1 && request.methods.front() == "POST") {
    const Plane plane = plane_at(request.authority.host);
    const std::string_view path = request.path;
    if (plane == Plane::kManager && path == "/batch") return read_batch(message, "");
    if (plane == Plane::kGraph && (path == "/v1.0/$batch" || path == "/beta/$batch")) {
      return read_batch(message, path.substr(0, path.rfind('/')));
    }
  }
  return read_one(message);
}

}  // namespace stashbase::policy
