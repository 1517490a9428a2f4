#include "launcher/seatbelt/paths.h"

#include "launcher/sandbox/files.h"

namespace stashbase::seatbelt {

namespace fs = std::filesystem;

fs::path unaliased(const fs::path& path) {
  constexpr std::string_view kDataVolume = "/System/Volumes/Data/";
  fs::path plain = path.lexically_normal();
  if (!plain.has_filename()) plain = plain.parent_path();
  if (plain.native().starts_with(kDataVolume))
    plain = plain.native().substr(kDataVolume.size() - 1);
  for (const char* link : {"/etc", "/tmp", "/var"}) {
    if (sandbox::is_within(plain, link)) return "/private" + plain.native();
  }
  return plain;
}

std::set<fs::path> spellings(const fs::path& path, const Resolver& resolve) {
  return {unaliased(path), unaliased(resolve(path.parent_path()) / path.filename()),
          unaliased(resolve(path))};
}

}  // namespace stashbase::seatbelt
