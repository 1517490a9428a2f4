#pragma once

#include <mutex>
#include <string_view>

#include "launcher/editor/activity_log.h"
#include "launcher/editor/server.h"
#include "launcher/editor/stand_ins.h"
#include "profiles/find.h"

namespace stashbase::launcher::editor {

// The routes of web/api.d.ts.
class Api {
 public:
  // Throws std::runtime_error with the fix if `launched` cannot be opened.
  Api(profiles::Selection launched, profiles::Folders folders);

  // Any thread may call it.
  Reply answer(std::string_view route, std::string_view body);

 private:
  profiles::Selection launched_;
  profiles::Folders folders_;
  ActivityLog activity_;
  std::mutex stand_ins_mutex_;
  StandIns stand_ins_;
};

}  // namespace stashbase::launcher::editor
