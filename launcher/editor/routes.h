#pragma once

#include <vector>

#include "launcher/editor/call.h"
#include "launcher/live/control.h"

// web/api.d.ts says what each takes and gives. To fail, a route throws.
namespace stashbase::launcher::editor::routes {

// routes_draft.cpp: nothing here changes a file.
json::object profile(const Call& call);
json::object edit(const Call& call);
json::object try_request(const Call& call);
json::object diff(const Call& call);
json::object presets(const Call& call);
json::object preview_preset(const Call& call);
json::object learn(const Call& call);

// routes_save.cpp
json::object save(const Call& call);
json::object grant_trust(const Call& call);
json::object list_revisions(const Call& call);
json::object compare_revisions(const Call& call);
json::object restore_revision(const Call& call);

// routes_runs.cpp
json::object status(const Call& call);
json::object explain(const Call& call);
json::object preview_allow(const Call& call);
json::object allow(const Call& call);
json::object approve(const Call& call);
json::object revoke(const Call& call);
json::array runs_json(const profiles::Folders& folders);
json::array reloaded_json(const std::vector<live::Reloaded>& runs);

// routes_activity.cpp
json::object activity(const Call& call);

}  // namespace stashbase::launcher::editor::routes
