#pragma once

namespace stashbase::launcher::live {

// Rings the terminal's bell, if there is a terminal: the one sign that does not disturb the agent's
// screen. It never waits.
void ring_bell();

}  // namespace stashbase::launcher::live
