#include "launcher/editor/api.h"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/editor/routes.h"
#include "launcher/editor/target.h"
#include "profiles/edit/edit.h"

namespace stashbase::launcher::editor {
namespace {

struct Route {
  std::string_view name;
  json::object (*answer)(const Call&);
};

constexpr Route kRoutes[] = {
    {"profile", routes::profile},
    {"status", routes::status},
    {"edit", routes::edit},
    {"try", routes::try_request},
    {"diff", routes::diff},
    {"save", routes::save},
    {"trust", routes::grant_trust},
    {"presets", routes::presets},
    {"presets/preview", routes::preview_preset},
    {"revisions", routes::list_revisions},
    {"revisions/compare", routes::compare_revisions},
    {"revisions/restore", routes::restore_revision},
    {"activity", routes::activity},
    {"explain", routes::explain},
    {"allow/preview", routes::preview_allow},
    {"allow", routes::allow},
    {"approve", routes::approve},
    {"revoke", routes::revoke},
    {"learn", routes::learn},
};

template <typename Rewrite>
void rewrite_strings(json::value& value, const Rewrite& rewrite) {
  if (json::string* text = value.if_string()) {
    *text = rewrite(*text);
  } else if (json::array* array = value.if_array()) {
    for (json::value& element : *array) rewrite_strings(element, rewrite);
  } else if (json::object* object = value.if_object()) {
    for (auto& member : *object) rewrite_strings(member.value(), rewrite);
  }
}

int status_of(const std::exception& error) {
  if (dynamic_cast<const Outdated*>(&error) != nullptr) return 409;
  const bool is_bad_request = dynamic_cast<const std::invalid_argument*>(&error) != nullptr ||
                              dynamic_cast<const profiles::edit::Refused*>(&error) != nullptr;
  return is_bad_request ? 400 : 422;
}

}  // namespace

Api::Api(profiles::Selection launched, profiles::Folders folders)
    : launched_(std::move(launched)), folders_(std::move(folders)), activity_(folders_.audit()) {
  const Target readable(launched_, folders_, "");
}

Reply Api::answer(std::string_view route, std::string_view body) {
  const auto* found = std::ranges::find(kRoutes, route, &Route::name);
  if (found == std::end(kRoutes)) return failure(404, "the API has no such route.");
  json::error_code malformed;
  json::value request = json::parse(body, malformed);
  if (!request.is_object()) return failure(400, "the request's body must be a JSON object.");

  // Routes work on the real texts, and no reply leaves but through here.
  std::unique_lock lock(stand_ins_mutex_);
  rewrite_strings(request, [&](std::string_view text) { return stand_ins_.restore(text); });
  lock.unlock();
  Reply reply;
  json::value result;
  try {
    result = found->answer({Members(request.get_object()), launched_, folders_, activity_});
  } catch (const std::exception& error) {
    reply.status = status_of(error);
    result.emplace_object()["error"] = error.what();
  }
  lock.lock();
  rewrite_strings(result, [&](std::string_view text) { return stand_ins_.hide(text); });
  reply.body = json::serialize(result);
  return reply;
}

}  // namespace stashbase::launcher::editor
