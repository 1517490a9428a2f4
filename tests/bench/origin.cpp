// The benchmark's upstream: bench_origin PORT CERTIFICATE KEY, with the real token in $TOKEN.
// It answers /bytes/SENT/WANTED with WANTED bytes, if it got the token and a body of SENT bytes.
// They are zeros, or $TEXT over and over.

#include <sys/socket.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <map>
#include <stdexcept>

#include "link.h"

namespace bench {
namespace {

void answer(Link& link, const std::string& authorization) {
  const std::string& head = link.head();
  const std::string route = " /bytes/" + std::to_string(link.body_size()) + "/";
  const std::size_t at = head.find(route);
  if (head.find(authorization) == std::string::npos) {
    link.send("HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\n\r\n", 0);
  } else if (at == std::string::npos) {
    link.send("HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n", 0);
  } else {
    const std::uint64_t size = std::strtoull(&head[at + route.size()], nullptr, 10);
    static const std::string kType =
        std::getenv("TEXT") ? "text/plain" : "application/octet-stream";
    link.send("HTTP/1.1 200 OK\r\nContent-Type: " + kType +
                  "\r\nContent-Length: " + std::to_string(size) + "\r\n\r\n",
              size);
  }
}

[[noreturn]] void serve(int port, SSL_CTX* tls, const std::string& token) {
  const Descriptor listener(listen_on(port));
  const std::string authorization = "\nauthorization: bearer " + token + "\r";
  std::map<int, Link> links;
  Poller poller;
  poller.watch(listener.get(), listener.get());
  for (;;) {
    for (const int ready : poller.wait(-1)) {
      if (ready == listener.get()) {
        for (int peer = 0; (peer = accept(ready, nullptr, nullptr)) >= 0;) {
          SSL_set_accept_state(links.try_emplace(peer, peer).first->second.start_tls(tls));
          poller.watch(peer, peer);
        }
        continue;
      }
      try {
        Link& link = links.at(ready);
        while (link.advance()) answer(link, authorization);
      } catch (const std::runtime_error&) {
        links.erase(ready);  // The client reports whatever went wrong.
      }
    }
  }
}

}  // namespace
}  // namespace bench

int main(int count, char** arguments) {
  std::signal(SIGPIPE, SIG_IGN);
  const bench::TlsContext tls = bench::make_tls_context(TLS_server_method());
  const char* token = std::getenv("TOKEN");
  if (count != 4 || token == nullptr ||
      SSL_CTX_use_certificate_chain_file(tls.get(), arguments[2]) != 1 ||
      SSL_CTX_use_PrivateKey_file(tls.get(), arguments[3], SSL_FILETYPE_PEM) != 1) {
    std::cerr << "usage: TOKEN=lower-case-token bench_origin PORT CERTIFICATE KEY\n";
    return 2;
  }
  if (const char* text = std::getenv("TEXT")) bench::fill_bodies_with(text);
  bench::serve(std::stoi(arguments[1]), tls.get(), token);
}
