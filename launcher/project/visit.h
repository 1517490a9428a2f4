#pragma once

#include <memory>
#include <string>
#include <vector>

#include "launcher/run/launch.h"
#include "launcher/run/variables.h"

namespace stashbase::launcher::project {

// One contained run's dealings with the project and with the agents' own files.
class Visit {
 public:
  Visit();
  // Removes the private copies.
  ~Visit();
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;

  // Adds to a launch that holds the profile's file policy by now. Returns notes for the user.
  std::vector<std::string> plan(const Setting& setting,
                                const std::vector<proxy::BoundSecret>& secrets,
                                sandbox::Launch& launch, Variables& variables);
  // After plan(), with mounts: a folder that the agent can write, and that goes with the run.
  sandbox::Area private_folder() const;
  // Once the agent has ended: keeps what is inert, and says what was not kept or needs a look.
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace stashbase::launcher::project
