#pragma once

#include <boost/json/object.hpp>
#include <string>

#include "profiles/layers.h"

// A profile as it takes effect: every rule in the order of the decision, and defaults filled in.
namespace stashbase::cli {

// `action`, `hosts`, `methods` and `paths` in normal form, and the origin's `key`, `file`, `line`.
boost::json::object rule_fields(const policy::Rule& rule);

// `effect`, `path`, `note`, `layer`, and the origin.
boost::json::object file_rule_fields(const policy::FileRule& rule);
// `name`, `summary`, `file`, `always`, `launch_mode` and `detect`.
boost::json::object layer_fields(const profiles::Layer& layer);
// Sets `files` and `denied_commands`.
void add_restrictions(const std::vector<policy::FileRule>& files,
                      const std::vector<profiles::DeniedCommand>& commands,
                      boost::json::object& fields);

// `rules`, `layers`, `files`, `denied_commands`, `secrets` and `settings`.
boost::json::object effective_json(const profiles::Profile& profile);
std::string effective_text(const profiles::Profile& profile, const profiles::Folders& folders);

}  // namespace stashbase::cli
