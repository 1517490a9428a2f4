#include "launcher/run/trust_stores.h"

#include <cstdlib>
#include <fstream>
#include <set>

#include "ca/bundle.h"
#include "ca/stores.h"
#include "launcher/program.h"
#include "launcher/sandbox/files.h"

namespace stashbase::launcher {
namespace {

namespace fs = std::filesystem;

// A distribution's Javas share one store. Any other has its own.
std::vector<fs::path> java_stores(const fs::path& home) {
  std::error_code absent;
  std::vector<fs::path> javas;
  if (const fs::path java = fs::canonical(find_program("java"), absent); !absent)
    javas.push_back(java.parent_path().parent_path());
  if (const char* chosen = std::getenv("JAVA_HOME"); chosen && *chosen) javas.emplace_back(chosen);
  // Build tools pick a Java for themselves from these.
  for (const fs::path& folder :
       {fs::path("/usr/lib/jvm"), home / ".sdkman/candidates/java", home / ".jdks",
        home / ".asdf/installs/java", home / ".local/share/mise/installs/java"}) {
    for (const auto& entry : fs::directory_iterator(folder, absent)) {
      if (!entry.is_symlink(absent)) javas.push_back(entry.path());
    }
  }
  std::set<fs::path> stores;
  for (const fs::path& java : javas) {
    for (const char* name : {"lib/security/cacerts", "jre/lib/security/cacerts"}) {
      if (fs::is_regular_file(java / name, absent)) stores.insert(fs::canonical(java / name));
    }
  }
  return {stores.begin(), stores.end()};
}

}  // namespace

void give_trust_stores(const Setting& setting, const fs::path& private_folder,
                       sandbox::Launch& launch) {
  // JAVA_TOOL_OPTIONS could name a store, but every `java` would then print a line about it.
  if (auto stores = java_stores(setting.folders.home); !stores.empty()) {
    // Only over raw TCP does a client meet a certificate that is not the proxy's.
    const std::string roots =
        setting.profile.rules.raw_tcp.empty()
            ? setting.authority_pem()
            : ca::trust_bundle(ca::system_roots_file(), setting.authority_pem());
    launch.files.push_back({"cacerts", ca::java_store(roots), std::move(stores)});
  }

  // NSS ignores a store that it cannot write.
  const fs::path store = private_folder / "cert9.db";
  std::ofstream(store, std::ios::binary) << ca::nss_store(setting.authority_pem());
  const fs::path users = setting.folders.home / ".pki";
  // Where a profile opens the home folder, the mask on the user's own could hold nothing.
  if (sandbox::status_of(users)) launch.areas.push_back({sandbox::Area::Kind::kEmpty, users});
  launch.areas.push_back({sandbox::Area::Kind::kPrivate, users / "nssdb/cert9.db", store});
}

}  // namespace stashbase::launcher
