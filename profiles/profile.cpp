#include "profiles/profile.h"

namespace stashbase::profiles {

std::string_view name_of(Source source) {
  switch (source) {
    case Source::kDirectory:
      return "directory";
    case Source::kGlobal:
      return "global";
    case Source::kBuiltIn:
      return "built-in";
    case Source::kFile:
      break;
  }
  return "file";
}

}  // namespace stashbase::profiles
