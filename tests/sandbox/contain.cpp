// The sandbox without a profile or a proxy, so that a test can choose each protected path:
//   sandbox_contain [--hidden PATH | --read-only PATH | --replaced PATH]... -- COMMAND...

#include <unistd.h>

#include <cstdio>
#include <exception>
#include <string_view>

#include "launcher/sandbox/sandbox.h"

int main(int count, char** arguments) try {
  using namespace stashbase::sandbox;
  Launch launch{.files = {{"note", "replaced\n"}}};
  int next = 1;
  for (; next + 1 < count && arguments[next] != std::string_view("--"); next += 2) {
    const std::string_view option = arguments[next];
    auto& paths = option == "--hidden"      ? launch.hidden
                  : option == "--read-only" ? launch.read_only
                                            : launch.files[0].shown_at;
    paths.push_back(std::filesystem::absolute(arguments[next + 1]));
  }
  while (++next < count) launch.command.emplace_back(arguments[next]);
  for (char** variable = environ; *variable != nullptr; ++variable) {
    launch.environment.emplace_back(*variable);
  }

  Sandbox sandbox(Containment::kNamespaces, 0);
  close(sandbox.take_listener().descriptor);
  return sandbox.run(launch);
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 2;
}
