// The sandbox without a profile or a proxy, so that a test can choose each protected path:
//   sandbox_contain [OPTION PATH]... -- COMMAND...
// with --hidden, --read-only, --reserved, --replaced and --quarantine, and for areas --show,
// --write, --empty, --private PATH=SOURCE and --overlay PATH[=SOURCE].
// `--backend landlock` chooses that back end.

#include <unistd.h>

#include <cstdio>
#include <exception>
#include <map>
#include <string_view>

#include "launcher/sandbox/sandbox.h"

int main(int count, char** arguments) try {
  using namespace stashbase::sandbox;
  Launch launch{.files = {{"note", "replaced\n"}}};
  namespace fs = std::filesystem;
  using enum Area::Kind;
  const std::map<std::string_view, Area::Kind> kinds = {{"--show", kReadOnly},
                                                        {"--write", kReadWrite},
                                                        {"--empty", kEmpty},
                                                        {"--private", kPrivate},
                                                        {"--overlay", kCopyOnWrite}};
  const std::map<std::string_view, std::vector<fs::path>*> lists = {
      {"--hidden", &launch.hidden},
      {"--read-only", &launch.read_only},
      {"--reserved", &launch.reserved},
      {"--replaced", &launch.files[0].shown_at}};
  Containment containment = Containment::kNamespaces;
  int next = 1;
  for (; next + 1 < count && arguments[next] != std::string_view("--"); next += 2) {
    const std::string_view option = arguments[next];
    const std::string_view value = arguments[next + 1];
    const std::size_t equals = value.find('=');
    const fs::path path = fs::absolute(value.substr(0, equals));
    if (kinds.contains(option)) {
      const fs::path source = equals == value.npos ? "" : fs::absolute(value.substr(equals + 1));
      launch.areas.push_back({kinds.at(option), path, source});
    } else if (option == "--backend") {
      if (value == "landlock") containment = Containment::kLandlock;
    } else if (option == "--quarantine") {
      launch.quarantine = path;
    } else {
      lists.at(option)->push_back(path);
    }
  }
  while (++next < count) launch.command.emplace_back(arguments[next]);
  for (char** variable = environ; *variable != nullptr; ++variable) {
    launch.environment.emplace_back(*variable);
  }

  Sandbox sandbox(containment, 0);
  close(sandbox.take_listener().descriptor);
  return sandbox.run(launch, [](const auto& event) {
    std::fprintf(stderr, "%s: %s\n", event.action.c_str(), event.notice.c_str());
  });
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 2;
}
