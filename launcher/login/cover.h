#pragma once

#include <filesystem>
#include <string>

#include "launcher/sandbox/sandbox.h"

namespace stashbase::launcher::login {

// Shows a writable copy in the place of one of an agent's hidden files.
class Cover {
 public:
  // A mount needs a file to lie on, so one that is missing is made with the content `blank`.
  // The copy is in the private `folder`. Behind a link, the agent can replace it, and finds it
  // missing until it is written. Otherwise it starts as "{}".
  Cover(const std::filesystem::path& file, std::string blank, bool as_link,
        const sandbox::Area& folder, sandbox::Launch& launch);
  // The last run to end removes a file that is still blank.
  ~Cover();
  Cover(const Cover&) = delete;
  Cover& operator=(const Cover&) = delete;

  void write(std::string_view content) const;
  std::string read() const;

 private:
  std::filesystem::path file_;
  std::string blank_;
  std::filesystem::path copy_;
  proxy::Descriptor held_;  // under a shared lock
};

}  // namespace stashbase::launcher::login
