// Google's APIs: REST with custom verbs, gRPC, and batches.
#include <fmt/core.h>

#include <algorithm>

#include "policy/api/json.h"
#include "policy/api/rest.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace {

using Effect = Operation::Effect;

struct Table {
  static constexpr std::string_view kFile = "api/gcloud.toml";
  Patterns other_hosts{kFile, "other_hosts"};
  Patterns open_ended{kFile, "open_ended"};
  Patterns open_ended_paths{kFile, "open_ended_paths"};
  Patterns relays{kFile, "relays"};
  Patterns get_verbs{kFile, "get_verbs"};
  Patterns grpc_verbs{kFile, "grpc_verbs"};
  Patterns post_verbs{kFile, "post_verbs"};
  Patterns post_reads{kFile, "post_reads"};
  Patterns post_segments{kFile, "post_segments"};
  Patterns model_calls{kFile, "model_calls"};
  Patterns credential_verbs{kFile, "credential_verbs"};
  Patterns credential_paths{kFile, "credential_paths"};
};

const Table& table() {
  static const Table instance;
  return instance;
}

// From "logging.googleapis.com", "us-east1-run.…", "iam.us.rep.…", "BUCKET.storage.…",
// "pubsub.mtls.…".
std::string_view service_at(std::string_view host) {
  constexpr std::string_view kDomain = ".googleapis.com";
  if (!host.ends_with(kDomain)) return take_until(host, '.');
  host.remove_suffix(kDomain.size());
  if (host.ends_with(".mtls")) host = host.substr(0, host.rfind('.'));
  if (host.ends_with(".rep")) return take_until(host, '.');
  host.remove_prefix(host.rfind('.') + 1);
  if (host.ends_with("-pa")) return host;
  return host.starts_with("storage-") ? "storage" : host.substr(host.rfind('-') + 1);
}

// One old host serves several, each below its name.
std::string_view service_of(std::string_view host, std::string_view path) {
  const std::string_view service = service_at(host);
  if (service != "www") return service;
  take_until(path, '/');
  std::string_view first = take_until(path, '/');
  if (first == "upload" || first == "download" || first == "batch") first = take_until(path, '/');
  constexpr std::string_view kCloud[] = {"bigquery", "compute", "deploymentmanager", "storage"};
  return std::ranges::count(kCloud, first) > 0 ? first : service;
}

// On a bucket's own host, any path is an object's.
bool may_be_a_bucket(std::string_view host) {
  return service_at(host).ends_with("storage") && host != "storage.googleapis.com";
}

bool is_word(std::string_view text) {
  return !text.empty() && is_letter(text.front()) && text.size() < 64 &&
         std::ranges::all_of(text, [](char c) { return is_letter(c) || is_digit(c); });
}

// An object's name may hold a colon, and so do digests and older projects' names.
std::string_view custom_verb(std::string_view service, std::string_view path) {
  const std::string_view last = last_segment(path);
  const std::size_t colon = last.rfind(':');
  if (colon == std::string_view::npos || service == "storage") return {};
  return is_word(last.substr(colon + 1)) ? last.substr(colon + 1) : "";
}

Operation grpc_call(std::string_view service, std::string_view path) {
  std::string verb(last_segment(path));
  verb.front() = to_lower(verb.front());
  return {.name = fmt::format("gcloud:{}:{}", service, verb),
          .effect = table().credential_verbs.match(verb) ? Effect::kCredential
                    : table().grpc_verbs.match(verb)     ? Effect::kRead
                                                         : Effect::kUnknown};
}

Operation classify(std::string_view host, std::string_view method, std::string_view path) {
  const Table& facts = table();
  const std::string_view service = service_of(host, path);
  if (method == "POST" && path.starts_with("/google.") && std::ranges::count(path, '/') == 2 &&
      is_word(last_segment(path)) && !may_be_a_bucket(host)) {
    return grpc_call(service, path);
  }
  const auto as = [&](std::string_view name, Effect effect) {
    return Operation{.name = fmt::format("gcloud:{}:{}", service, name), .effect = effect};
  };
  const auto is_in = [&](const Patterns& list, std::string_view name) {
    return list.match(fmt::format("{}:{}", service, name));
  };
  const std::string_view verb = custom_verb(service, path);
  if (!verb.empty() && facts.credential_verbs.match(verb)) return as(verb, Effect::kCredential);
  if (is_safe_method(method)) {
    const std::string_view name = verb.empty() ? "get" : verb;
    if (service != "storage" && facts.credential_paths.match(fmt::format("{}{}", service, path))) {
      return as(verb.empty() ? "getCredential" : verb, Effect::kCredential);
    }
    const bool reads = !facts.relays.match(service) && facts.get_verbs.match(name);
    return as(name, reads ? Effect::kRead : Effect::kUnknown);
  }
  if (method != "POST" || facts.open_ended_paths.match(path)) {
    return as(lowered(method), Effect::kWrite);
  }
  const std::string_view last = last_segment(path);
  if (service == "aiplatform" && facts.model_calls.match(path)) {
    return as(verb.empty() ? last : verb, Effect::kRead);
  }
  if (verb.empty()) {
    return is_in(facts.post_segments, last) ? as(last, Effect::kRead) : as("post", Effect::kWrite);
  }
  const bool reads = is_in(facts.post_reads, verb) ||
                     (facts.post_verbs.match(verb) && !facts.open_ended.match(service));
  return as(verb, reads ? Effect::kRead : Effect::kWrite);
}

Reading read_one(const Message& message) {
  // Google's servers take headers from this parameter, and parameters from a form.
  for (const Parameter& parameter : parameters_in(message.query)) {
    if (equal_ignoring_case(parameter.name, "$httpHeaders") || parameter.name == "$req") {
      return Reading::unreadable("its query holds headers or a body");
    }
  }
  Reading reading = read_each(message, [&](std::string_view method, std::string_view path) {
    return classify(message.request.authority.host, method, path);
  });
  const auto type = message.media_type();
  if (message.request.methods.front() == "POST" &&
      reading.operations.front().effect == Effect::kRead &&
      (!type || type == "application/x-www-form-urlencoded")) {
    if (!message.whole) return Reading::incomplete();
    const auto is_system = [](const Parameter& one) { return one.name.starts_with('$'); };
    if (message.encoded() || std::ranges::any_of(parameters_in(message.body), is_system)) {
      return Reading::unreadable("its form may name another method");
    }
  }
  return reading;
}

// Skips to the end of a block of headers. False if one could change what the part asks for.
bool skip_headers(std::string_view& part) {
  while (!part.empty()) {
    std::string_view line = take_until(part, '\n');
    if (line.empty()) break;
    const std::string name = lowered(take_until(line, ':'));
    if (!is_token(name) || affects_routing(name) || name == "authorization" ||
        name == "x-goog-api-key" || name == "content-encoding" ||
        (name == "content-transfer-encoding" && trimmed(line) != "binary")) {
      return false;
    }
  }
  return true;
}

// Only JSON may follow a part's request, so that none hides there, wherever a server sees a
// boundary.
bool add_part(const Message& batch, std::string_view part, Reading& all) {
  const bool plain = skip_headers(part);
  std::string_view line = take_until(part, '\n');
  std::string problem;
  if (!plain || !skip_headers(part) ||
      (!trimmed(part).empty() && !JsonBody::parse(part, problem))) {
    all = Reading::unreadable("a part of its batch is not a plain request with a JSON body");
    return false;
  }
  const std::string_view method = take_until(line, ' ');
  const std::string_view target = take_until(line, ' ');
  return add_batched(batch, method, line.empty() || line == "HTTP/1.1" ? target : "", read_one,
                     all);
}

bool is_batch(const Message& message) {
  const Request& request = message.request;
  if (request.methods.size() > 1 || request.methods.front() != "POST" ||
      !request.readings.plain() || !message.query.empty()) {
    return false;
  }
  const std::string& host = request.authority.host;
  if (may_be_a_bucket(host)) return false;
  if (service_at(host) == "storage") return request.path == "/batch/storage/v1";
  return request.path == "/batch" || request.path.starts_with("/batch/");
}

Reading read_batch(const Message& message) {
  if (!message.whole) return Reading::incomplete();
  std::string body = "\n";
  for (std::string_view rest = message.body; !rest.empty(); body += '\n') {
    std::string_view line = take_until(rest, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    body += line;
  }
  std::size_t at = body.find("\n--");
  if (message.encoded() || message.media_type() != "multipart/mixed" ||
      body.find('\r') != std::string::npos || at == std::string::npos ||
      !trimmed(std::string_view(body).substr(0, at)).empty()) {
    return Reading::unreadable("its batch is not plain multipart/mixed");
  }
  Reading all;
  while (at != std::string::npos) {
    const std::size_t start = body.find('\n', at + 1);
    at = body.find("\n--", start);
    std::string_view part = std::string_view(body).substr(start, at - start);
    take_until(part, '\n');
    if (!trimmed(part).empty() && !add_part(message, part, all)) return all;
  }
  return all.operations.empty() ? Reading::unreadable("its batch is empty") : all;
}

}  // namespace

Reading read_gcloud(const Message& message) {
  if (table().other_hosts.match(message.request.authority.host)) return {};
  return is_batch(message) ? read_batch(message) : read_one(message);
}

}  // namespace stashbase::policy
