#include "launcher/sandbox/enclosure.h"

#include <stdexcept>

#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/privileges.h"

namespace stashbase::sandbox {

Enclosure::Enclosure() {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    struct stat status {};
    if (fstat(stream, &status) == 0 && S_ISDIR(status.st_mode)) {
      throw std::runtime_error(
          "a standard stream is a folder, which would lead out of the sandbox. Redirect from a "
          "file instead");
    }
  }
  sandbox::apply(plan_layout(places_, backstage_));
  backstage_.seal();
}

void Enclosure::furnish(const Launch& launch, const Report& /*report*/) {
  for (const RuntimeFile& file : launch.files) {
    write_file(backstage_.runtime_folder() / file.name, file.content, 0644);
  }
  protection_.emplace(backstage_, places_, launch);
  // The old current folder lies under the new mounts, and would lead round them.
  check(chdir(places_.project.c_str()), "enter, inside the sandbox,", places_.project);
}

Descriptor Enclosure::lock() const {
  drop_privileges();
  // The supervisor could enter a mask, which the agent cannot.
  check(chdir("."), "start in the hidden folder", places_.project);
  return filter_.install();
}

}  // namespace stashbase::sandbox
