#pragma once

#include <string>

#include "launcher/live/control.h"
#include "launcher/live/socket.h"

// What the clients of a run's socket share.
namespace stashbase::launcher::live {

// One request to one run. Throws std::runtime_error if it is gone, is silent, or refuses.
Message call(const profiles::Folders& folders, const std::string& session, const Message& request);

Message to_message(const Reloaded& reloaded);
Reloaded reloaded_in(const Message& reply, const std::string& session);

}  // namespace stashbase::launcher::live
