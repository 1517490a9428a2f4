#pragma once

#include "launcher/sandbox/sandbox.h"
#include "profiles/profile.h"
#include "proxy/proxy.h"

namespace stashbase::launcher {

// Gives the sandbox its resolver, and joins the profile's ports across its wall. Call it before the
// proxy starts. Throws std::runtime_error with the fix.
void connect_sandbox_network(const profiles::Ports& ports, sandbox::Sandbox& sandbox,
                             proxy::Proxy& proxy);

// While the proxy runs: leads a port of the host to the agent, for a login. False if it is taken.
bool forward_callback(std::uint16_t port, sandbox::Sandbox& sandbox, proxy::Proxy& proxy);

// The files that lead a client's lookups to that resolver.
std::vector<sandbox::RuntimeFile> resolver_files();

}  // namespace stashbase::launcher
