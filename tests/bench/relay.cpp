// The limit for an intercepting proxy: bench_relay PORT ORIGIN_PORT CERTIFICATE KEY, with the
// origin's root in $SSL_CERT_FILE. It answers a CONNECT unread, then decrypts and encrypts again,
// with one read and one write each time a socket is ready. It parses nothing, so it relies on a
// client that hangs up only between requests: the upstream connection then serves the next client.

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <poll.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <span>
#include <stdexcept>
#include <unordered_map>

#include "link.h"

namespace bench {
namespace {

constexpr std::size_t kReadSize = 262144;

// What TLS has written and no socket has taken yet. It is empty between turns, so one serves all.
std::string ciphertext;

BIO* new_ciphertext_sink() {
  static const BIO_METHOD* const kMethod = [] {
    BIO_METHOD* method = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "ciphertext");
    BIO_meth_set_write(method, [](BIO*, const char* bytes, int size) {
      ciphertext.append(bytes, size);
      return size;
    });
    BIO_meth_set_ctrl(
        method, [](BIO*, int what, long, void*) -> long { return what == BIO_CTRL_FLUSH ? 1 : 0; });
    return method;
  }();
  return BIO_new(kMethod);
}

struct Leg {
  Leg(int connected_socket, SSL_CTX* context)
      : socket(connected_socket), tls(SSL_new(context), SSL_free) {
    const int on = 1;
    checked(setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "TCP_NODELAY");
    SSL_set_bio(tls.get(), BIO_new_socket(socket.get(), BIO_NOCLOSE), new_ciphertext_sink());
  }

  void await(short event) const {
    pollfd wanted{socket.get(), event, 0};
    poll(&wanted, 1, -1);
  }

  // Both ends of the benchmark always read, so a full socket is a short wait.
  void flush() const {
    for (std::string_view left = ciphertext; !left.empty();) {
      const ssize_t size = write(socket.get(), left.data(), left.size());
      if (size < 0 && errno != EAGAIN) break;
      if (size > 0) left.remove_prefix(size);
      if (!left.empty()) await(POLLOUT);
    }
    ciphertext.clear();
  }

  Descriptor socket;
  std::unique_ptr<SSL, decltype(&SSL_free)> tls;
  Leg* other = nullptr;
  bool awaits_connect = false;
};

class Relay {
 public:
  Relay(int origin_port, SSL_CTX* server, SSL_CTX* client)
      : origin_port_(origin_port), server_(server), client_(client) {}

  [[noreturn]] void serve(int port) {
    const Descriptor listener(listen_on(port));
    watch(listener.get());
    std::array<epoll_event, 64> events;
    for (;;) {
      const int count = epoll_wait(epoll_.get(), events.data(), events.size(), -1);
      for (const epoll_event& event : std::span(events).first(std::max(count, 0))) {
        if (event.data.fd == listener.get()) {
          admit(accept4(listener.get(), nullptr, nullptr, SOCK_NONBLOCK));
        } else if (const auto found = legs_.find(event.data.fd); found != legs_.end()) {
          Leg& leg = found->second;
          if (!(leg.awaits_connect ? open_tunnel(leg) : forward(leg))) end(leg);
        }
      }
    }
  }

 private:
  // Level-triggered, so that no read is spent on learning that a socket is empty.
  void watch(int socket) {
    epoll_event event{.events = EPOLLIN, .data = {.fd = socket}};
    checked(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, socket, &event), "epoll_ctl");
  }

  Leg& add(int socket, SSL_CTX* context) {
    watch(socket);
    return legs_.try_emplace(socket, socket, context).first->second;
  }

  void admit(int socket) {
    if (socket < 0) return;
    Leg& leg = add(socket, server_);
    SSL_set_accept_state(leg.tls.get());
    leg.awaits_connect = true;
  }

  bool open_tunnel(Leg& leg) {
    const ssize_t size = read(leg.socket.get(), plaintext_.data(), plaintext_.size());
    if (size <= 0) return size < 0 && errno == EAGAIN;
    ciphertext = "HTTP/1.1 200 Connection established\r\n\r\n";
    leg.flush();
    leg.awaits_connect = false;
    return true;
  }

  Leg& take_upstream() {
    if (!idle_.empty()) {
      Leg& leg = *idle_.back();
      idle_.pop_back();
      return leg;
    }
    Leg& leg = add(connect_to(origin_port_), client_);
    SSL_set1_host(leg.tls.get(), "localhost");
    for (;;) {
      const int result = SSL_connect(leg.tls.get());
      leg.flush();
      if (result == 1) return leg;
      if (!SSL_want_read(leg.tls.get())) throw std::runtime_error("no handshake with the origin");
      leg.await(POLLIN);
    }
  }

  // False once the connection has ended.
  bool forward(Leg& from) {
    int size = 0;
    do {
      size = SSL_read(from.tls.get(), plaintext_.data(), static_cast<int>(plaintext_.size()));
      if (size <= 0) break;
      if (from.other == nullptr) {
        from.flush();  // The end of its handshake.
        from.other = &take_upstream();
        from.other->other = &from;
      }
      SSL_write(from.other->tls.get(), plaintext_.data(), size);
      if (ciphertext.size() >= kReadSize) from.other->flush();
    } while (SSL_has_pending(from.tls.get()) == 1);
    const bool open = size > 0 || SSL_get_error(from.tls.get(), size) == SSL_ERROR_WANT_READ;
    if (open) (from.other != nullptr ? *from.other : from).flush();
    return open;
  }

  void end(Leg& leg) {
    ciphertext.clear();  // An alert, which nobody is left to read.
    ERR_clear_error();
    if (SSL_is_server(leg.tls.get()) == 0) throw std::runtime_error("the origin hung up");
    if (leg.other != nullptr) idle_.push_back(leg.other);
    legs_.erase(leg.socket.get());
  }

  int origin_port_;
  SSL_CTX* server_;
  SSL_CTX* client_;
  Descriptor epoll_{checked(epoll_create1(0), "epoll_create1")};
  std::unordered_map<int, Leg> legs_;
  std::vector<Leg*> idle_;
  std::array<char, 16384> plaintext_{};
};

}  // namespace
}  // namespace bench

int main(int count, char** arguments) {
  std::signal(SIGPIPE, SIG_IGN);
  const bench::TlsContext server = bench::make_tls_context(TLS_server_method());
  const bench::TlsContext client = bench::make_tls_context(TLS_client_method());
  const char* roots = std::getenv("SSL_CERT_FILE");
  if (count != 5 || roots == nullptr || SSL_CTX_load_verify_file(client.get(), roots) != 1 ||
      SSL_CTX_use_certificate_chain_file(server.get(), arguments[3]) != 1 ||
      SSL_CTX_use_PrivateKey_file(server.get(), arguments[4], SSL_FILETYPE_PEM) != 1) {
    std::cerr << "usage: SSL_CERT_FILE=roots.pem bench_relay PORT ORIGIN_PORT CERTIFICATE KEY\n";
    return 2;
  }
  SSL_CTX_set_verify(client.get(), SSL_VERIFY_PEER, nullptr);
  SSL_CTX_set_mode(server.get(), SSL_MODE_NO_AUTO_CHAIN);
  for (SSL_CTX* context : {server.get(), client.get()}) {
    SSL_CTX_set_default_read_buffer_len(context, bench::kReadSize);
  }
  bench::Relay(std::stoi(arguments[2]), server.get(), client.get()).serve(std::stoi(arguments[1]));
}
