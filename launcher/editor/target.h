#pragma once

#include <string>
#include <vector>

#include "launcher/editor/call.h"
#include "profiles/problem.h"

namespace stashbase::launcher::editor {

// The profile that a call is about. The page can name only one that `choices_json` lists, and
// never a path.
class Target {
 public:
  // Reads the file. Throws std::runtime_error with the fix.
  Target(const profiles::Selection& launched, const profiles::Folders& folders,
         std::string_view id);
  explicit Target(const Call& call)
      : Target(call.launched, call.folders, call.request.text_or("profile")) {}

  const profiles::Selection& selection() const { return selection_; }
  // Of a profile that does not exist yet, the text is empty.
  const profiles::ProfileText& stored() const { return stored_; }
  profiles::ProfileText with_text(std::string text) const;
  // Where a save goes.
  std::filesystem::path file() const;
  bool exists() const { return found_ && stored_.source != profiles::Source::kBuiltIn; }
  // Empty unless it exists.
  std::string fingerprint() const;
  // What live::Edit::base is for a draft that began at this fingerprint().
  std::string base_for(const std::string& fingerprint) const;

  // These give the types of web/api.d.ts.
  json::object profile_json() const;
  json::object draft_json(const std::string& text) const;
  json::object diff_json(std::string before, const std::string& after) const;

 private:
  json::object choice_json(const profiles::ProfileText& profile) const;
  json::array choices_json() const;
  json::object trust_json() const;

  const profiles::Selection& launched_;
  const profiles::Folders& folders_;
  profiles::Selection selection_;
  profiles::ProfileText stored_;
  bool found_ = true;
};

json::object diff_json(const profiles::ProfileText& before, const std::string& after,
                       const profiles::Folders& folders);
json::array problems_json(const profiles::InvalidProfile& invalid);

}  // namespace stashbase::launcher::editor
