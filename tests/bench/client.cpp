// The load generator: bench_client PORT requests https://localhost:PORT. Like an agent, it takes
// HTTPS_PROXY, SSL_CERT_FILE and TOKEN from its environment.
//
// Each line of input is a Load, and each line of output its outcome:
// "done REQUESTS SECONDS MEDIAN_SECONDS" or "failed REASON".

#include <openssl/evp.h>
#include <sys/socket.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <stdexcept>

#include "link.h"

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int kStallMs = 30'000;

struct Load {
  int connections = 0;
  bool reconnect = false;  // a new connection for each request
  std::uint64_t upload = 0;
  std::uint64_t download = 0;
  // No request starts later, but for each connection's first. With 0, the connections take turns.
  double seconds = 0;
};

struct Route {
  int port = 0;         // on loopback: the proxy's, or else the origin's
  std::string connect;  // the CONNECT request, if there is a proxy
  std::string headers;
};

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string base64(const std::string& text) {
  std::vector<unsigned char> encoded(text.size() * 2 + 4);
  const int size = EVP_EncodeBlock(encoded.data(), reinterpret_cast<const unsigned char*>(&text[0]),
                                   static_cast<int>(text.size()));
  return {encoded.begin(), encoded.begin() + size};
}

Route find_route(const std::string& port) {
  const std::string host = "Host: localhost:" + port + "\r\n";
  Route route{std::stoi(port), "", host + "Authorization: Bearer " + variable("TOKEN") + "\r\n"};
  const std::string proxy = variable("HTTPS_PROXY");
  if (proxy.empty()) return route;
  route.port = std::stoi(proxy.substr(proxy.rfind(':') + 1));
  route.connect = "CONNECT localhost:" + port + " HTTP/1.1\r\n" + host;
  if (const std::size_t end = proxy.find('@'); end != std::string::npos) {
    const std::size_t start = proxy.find("//") + 2;
    route.connect += "Proxy-Authorization: Basic " + base64(proxy.substr(start, end - start));
    route.connect += "\r\n";
  }
  route.connect += "\r\n";
  return route;
}

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

struct Caller {
  std::unique_ptr<Link> link;
  bool in_tunnel = false;
  Clock::time_point asked;
};

// They stay open from one load to the next, so that a short round does not measure handshakes.
struct Connections {
  Poller poller;
  std::vector<Caller> callers;
};

bool hung_up(const Link& link) {
  char byte = 0;
  return recv(link.socket(), &byte, 1, MSG_PEEK) >= 0 || errno != EAGAIN;
}

// A closed loop: each connection sends its next request when the last one has been answered.
class Run {
 public:
  Run(const Route& route, SSL_CTX* tls, const Load& load, Connections& kept)
      : route_(route), tls_(tls), load_(load), poller_(kept.poller), callers_(kept.callers) {
    callers_.resize(load.connections);
    for (Caller& caller : callers_) {
      if (caller.link && hung_up(*caller.link)) caller.link.reset();
    }
    request_ = std::string(load.upload > 0 ? "POST" : "GET") + " /bytes/" +
               std::to_string(load.upload) + "/" + std::to_string(load.download) + " HTTP/1.1\r\n" +
               route.headers;
    if (load.upload > 0) request_ += "Content-Length: " + std::to_string(load.upload) + "\r\n";
    request_ += "\r\n";
  }

  void finish_and_report() {
    for (int index = 0; index < load_.connections; ++index) {
      begin_request(index);
      advance(index);
      if (load_.seconds == 0) await_retired(index + 1);
    }
    await_retired(load_.connections);
    const double seconds = seconds_since(start_);
    std::ranges::sort(latencies_);
    std::cout << "done " << latencies_.size() << ' ' << seconds << ' '
              << latencies_[latencies_.size() / 2] << '\n';
  }

 private:
  void await_retired(int count) {
    while (retired_ < count) {
      const std::vector<int>& ready = poller_.wait(kStallMs);
      if (ready.empty()) throw std::runtime_error("no answer");
      for (const int index : ready) advance(index);
    }
  }

  void advance(int index) {
    while (callers_[index].link && callers_[index].link->advance()) read_answer(index);
  }

  void begin_request(int index) {
    Caller& caller = callers_[index];
    caller.asked = Clock::now();
    if (caller.link) return caller.link->send(request_, load_.upload);

    caller.link = std::make_unique<Link>(connect_to(route_.port));
    poller_.watch(caller.link->socket(), index);
    caller.in_tunnel = false;
    if (route_.connect.empty()) return enter_tunnel(caller);
    caller.link->send(route_.connect, 0);
  }

  void enter_tunnel(Caller& caller) {
    SSL* session = caller.link->start_tls(tls_);
    SSL_set_connect_state(session);
    SSL_set_tlsext_host_name(session, "localhost");
    SSL_set1_host(session, "localhost");
    caller.in_tunnel = true;
    caller.link->send(request_, load_.upload);
  }

  void read_answer(int index) {
    Caller& caller = callers_[index];
    const std::string& head = caller.link->head();
    if (head.find(" 200") != head.find(' ')) {
      throw std::runtime_error(head.substr(0, head.find('\r')));
    }
    if (!caller.in_tunnel) return enter_tunnel(caller);
    if (caller.link->body_size() != load_.download) throw std::runtime_error("wrong body size");
    latencies_.push_back(seconds_since(caller.asked));

    const bool over = seconds_since(start_) >= load_.seconds;
    if (load_.reconnect || head.find("\nconnection: close") != std::string::npos) {
      caller.link.reset();
    }
    if (over) {
      ++retired_;
    } else {
      begin_request(index);
    }
  }

  const Route& route_;
  SSL_CTX* tls_;
  Load load_;
  std::string request_;
  Poller& poller_;
  std::vector<Caller>& callers_;
  int retired_ = 0;
  std::vector<double> latencies_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace
}  // namespace bench

int main(int count, char** arguments) {
  std::signal(SIGPIPE, SIG_IGN);
  const bench::TlsContext tls = bench::make_tls_context(TLS_client_method());
  SSL_CTX_set_verify(tls.get(), SSL_VERIFY_PEER, nullptr);
  if (count != 2 ||
      SSL_CTX_load_verify_file(tls.get(), bench::variable("SSL_CERT_FILE").c_str()) != 1) {
    std::cerr << "usage: SSL_CERT_FILE=roots.pem TOKEN=token bench_client PORT\n";
    return 2;
  }
  const bench::Route route = bench::find_route(arguments[1]);
  bench::Load load;
  bench::Connections connections;
  // Reading a line also flushes the last outcome.
  while (std::cin >> load.connections >> load.reconnect >> load.upload >> load.download >>
         load.seconds) {
    try {
      bench::Run(route, tls.get(), load, connections).finish_and_report();
    } catch (const std::runtime_error& error) {
      connections.callers.clear();
      std::cout << "failed " << error.what() << '\n';
    }
  }
}
