#pragma once

#include <string>
#include <string_view>

#include "policy/text.h"

namespace stashbase::launcher::editor {

// A profile may hold a proxy's password, or a key that was pasted by mistake. The page gets a
// stand-in for each, which tells nothing about it, and can still send the whole text back.
class StandIns {
 public:
  std::string hide(std::string_view text);
  std::string restore(std::string_view text) const;

 private:
  const std::string& stand_in_for(std::string_view original);
  std::string without_logins(std::string_view text);
  std::string without_keys(std::string_view text);

  policy::TextMap<std::string> by_original_;
  policy::TextMap<std::string> by_stand_in_;
};

}  // namespace stashbase::launcher::editor
