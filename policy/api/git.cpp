#include "policy/api/git.h"

#include <algorithm>
#include <array>

#include "policy/api/json.h"
#include "policy/api/readers.h"
#include "policy/text.h"

// A request that is taken for git's gets past a rule that allows git. The same host may have an API
// in which a file can be named git-receive-pack, so whatever git would not send is unreadable.
namespace stashbase::policy {
namespace {

using Effect = Operation::Effect;
using git::Endpoint;

constexpr std::string_view kPushType = "application/x-git-receive-pack-request";
constexpr std::string_view kNotAsGit = "it goes to git's address, and is not as git sends it";

struct Route {
  std::string_view pattern;
  Endpoint endpoint;
};
constexpr std::array<Route, 17> kRoutes = {{
    {"*/info/refs", Endpoint::kRefs},
    {"*/git-receive-pack", Endpoint::kPush},
    {"*/git-upload-pack", Endpoint::kFetch},
    {"*/git-upload-archive", Endpoint::kFetch},
    {"*/info/lfs/objects/batch", Endpoint::kLfsBatch},
    {"*/info/lfs/locks/verify", Endpoint::kLfsLockCheck},
    {"/api/*", Endpoint::kNone},  // a file's path may follow
    {"/repos/*/contents/*", Endpoint::kNone},
    {"*.git/info/lfs/verify", Endpoint::kLfsObject},
    {"*.git/info/lfs/objects/*", Endpoint::kLfsObject},
    {"*.git/gitlab-lfs/objects/*", Endpoint::kLfsObject},
    {"*/info/lfs/*", Endpoint::kNone},
    {"*.git/*", Endpoint::kFile},
    {"*/git/refs/*", Endpoint::kNone},  // the REST API of GitHub and its like
    {"*/refs/heads/*", Endpoint::kRefFile},
    {"*/refs/tags/*", Endpoint::kRefFile},
    {"*/packed-refs", Endpoint::kRefFile},
}};

Endpoint endpoint_at(std::string_view reading) {
  const std::string path = lowered(reading);
  const auto* const route = std::ranges::find_if(
      kRoutes, [&](const Route& one) { return glob_matches(one.pattern, path, '*'); });
  return route == kRoutes.end() ? Endpoint::kNone : route->endpoint;
}

bool uses_only(const Message& message, std::initializer_list<std::string_view> methods) {
  return std::ranges::all_of(message.request.methods, [&](const std::string& method) {
    return std::ranges::find(methods, method) != methods.end();
  });
}

Reading fetch() { return {.operations = {{"git:fetch", "", Effect::kRead}}}; }
Reading before_push() {
  return {.operations = {{.name = "git:push",
                          .effect = Effect::kWrite,
                          .tentative = true,
                          .or_else = "git:delete"}}};
}

bool names_service(const Message& message) {
  return std::ranges::count(parameters_in(message.query), "service", &Parameter::name) != 0;
}

Reading read_refs(const Message& message) {
  if (message.query.empty() || message.query == "service=git-upload-pack") return fetch();
  if (message.query == "service=git-receive-pack") return before_push();
  return Reading::unreadable(std::string(kNotAsGit));
}

// With these, GitLab and Gerrit go on to change a branch that the push does not name.
bool asks_to_merge(std::string_view option) {
  const std::string name = lowered(trimmed(take_until(option, '=')));
  return name == "submit" || name.ends_with(".auto_merge") ||
         name.ends_with(".merge_when_pipeline_succeeds");
}

Reading read_commands(const Message& message) {
  const git::Push push = git::read_push(message);
  if (!push.problem.empty()) return Reading::unreadable(std::string(push.problem));
  if (!push.complete) return Reading::incomplete();
  if (push.commands.empty()) return before_push();
  Reading reading;
  for (const auto& [ref, deletes] : push.commands) {
    reading.operations.push_back(
        {deletes ? "git:delete" : "git:push", std::string(ref), Effect::kWrite});
  }
  if (std::ranges::any_of(push.options, asks_to_merge))
    reading.operations.push_back({"git:push", "", Effect::kWrite});
  return reading;
}

Reading read_lfs_batch(const Message& message) {
  if (!message.whole) return Reading::incomplete();
  std::string problem;
  const auto json = JsonBody::parse(message.body, problem);
  if (!json) return Reading::unreadable(std::move(problem));
  const auto operation = json->root()["operation"].string();
  if (operation == "download") return fetch();
  if (operation == "upload") return before_push();
  return Reading::unreadable("it asks Git LFS for neither a download nor an upload");
}

// An object moves no ref. Git LFS gives it the type that it guesses from its content.
bool is_lfs_upload(const Message& message) {
  const auto type = message.media_type();
  const bool is_data = type && !is_json_media_type(*type) && type->find("form") == type->npos;
  return message.query.empty() && ((uses_only(message, {"PUT"}) && is_data) ||
                                   (uses_only(message, {"POST"}) && type == git::kLfsType));
}

Reading read_post(const Message& message, Endpoint endpoint) {
  const std::string type = message.media_type().value_or("");
  if (endpoint == Endpoint::kFetch && type.starts_with("application/x-git-upload-")) return fetch();
  const bool is_push = endpoint == Endpoint::kPush && type == kPushType;
  const bool is_lfs = type == git::kLfsType;
  if (is_lfs && endpoint == Endpoint::kLfsLockCheck) return before_push();
  if (!is_push && !(is_lfs && endpoint == Endpoint::kLfsBatch))
    return Reading::unreadable(std::string(kNotAsGit));
  if (message.encoded()) return Reading::unreadable("it is compressed, which hides its refs");
  return is_push ? read_commands(message) : read_lfs_batch(message);
}

}  // namespace

Endpoint git::endpoint_of(const Request& request) {
  const Endpoint endpoint = endpoint_at(request.readings.through(0));
  for (std::size_t lens = 1; lens < kLensCount && !request.readings.plain(); ++lens) {
    if (endpoint_at(request.readings.through(lens)) != endpoint) return Endpoint::kAmbiguous;
  }
  return endpoint;
}

Reading read_git(const Message& message) {
  const Endpoint endpoint = git::endpoint_of(message.request);
  if (uses_only(message, {"GET", "HEAD"}) && !message.websocket) {
    if (endpoint == Endpoint::kRefs) return read_refs(message);
    if (endpoint == Endpoint::kFile || endpoint == Endpoint::kLfsObject) return fetch();
    if (endpoint != Endpoint::kAmbiguous || !names_service(message)) return {};
  }
  if (endpoint == Endpoint::kAmbiguous)
    return Reading::unreadable("servers differ on whether its path is git's");
  const auto is_push_type = [](std::string_view type) {
    return lowered(type).find(kPushType) != std::string::npos;
  };
  const bool typed = std::ranges::any_of(message.header("content-type"), is_push_type);
  if (endpoint == Endpoint::kNone && !typed) return {};
  if (endpoint == Endpoint::kLfsObject && !typed)
    return is_lfs_upload(message) ? before_push() : Reading();
  if (!uses_only(message, {"POST"}) || message.websocket)
    return Reading::unreadable("it would change a repository by other means than a push");
  if (!message.query.empty()) return Reading::unreadable(std::string(kNotAsGit));
  return read_post(message, endpoint);
}

}  // namespace stashbase::policy
