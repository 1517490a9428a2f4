// GitHub: its REST API by method. GraphQL and git, at their own paths, have their own readers.
#include <algorithm>

#include "policy/api/rest.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace {

using Effect = Operation::Effect;

struct Table {
  static constexpr std::string_view kFile = "api/github.toml";
  Patterns post_reads{kFile, "post_reads"};
  Patterns credential_paths{kFile, "credential_paths"};
  Patterns git_paths{kFile, "git_paths"};
};

const Table& table() {
  static const Table instance;
  return instance;
}

Operation classify(std::string_view method, std::string_view as_sent) {
  // Where GitHub Enterprise Server has the API.
  constexpr std::string_view kPrefix = "/api/v3";
  const std::string path =
      lowered(as_sent.substr(as_sent.starts_with(kPrefix) ? kPrefix.size() : 0));
  Operation operation{.name = "github:" + std::string(method), .effect = Effect::kWrite};
  if (table().credential_paths.match(path)) {
    operation.effect = Effect::kCredential;
  } else if (is_safe_method(method) || (method == "POST" && table().post_reads.match(path))) {
    operation.effect = Effect::kRead;
  }
  return operation;
}

// A file in the REST API may have any name, such as "graphql", so the whole path must fit.
Reading read_other_protocol(const Message& message) {
  const Request& request = message.request;
  const std::string& method = request.methods.front();
  if (request.methods.size() > 1 || (method != "GET" && method != "POST")) return {};
  const std::vector<std::string_view> paths = paths_of(request);
  const auto is_graphql = [](std::string_view path) {
    return path == "/graphql" || path == "/api/graphql";
  };
  const auto is_git = [](std::string_view path) {
    return table().git_paths.match(path) && !path.starts_with("/api/");
  };
  if (std::ranges::all_of(paths, is_graphql)) return read_graphql(message);
  const std::string& host = request.authority.host;
  if (host.starts_with("api.") || host.starts_with("uploads.")) return {};
  return std::ranges::all_of(paths, is_git) ? read_git(message) : Reading();
}

}  // namespace

Reading read_github(const Message& message) {
  Reading other = read_other_protocol(message);
  if (!other.operations.empty() || !other.problem.empty() || other.needs_body) return other;
  return read_each(message, classify);
}

}  // namespace stashbase::policy
