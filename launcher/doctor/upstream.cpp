#include "launcher/doctor/upstream.h"

#include <netinet/in.h>
#include <openssl/ssl.h>
#include <sys/socket.h>

#include <array>

#include "launcher/sandbox/check.h"
#include "policy/text.h"
#include "proxy/net/thread.h"
#include "proxy/net/tls_context.h"
#include "proxy/secrets/base64.h"
#include "proxy/secrets/random.h"

namespace stashbase::doctor {
namespace {

using proxy::Descriptor;
using sandbox::check;

constexpr std::size_t kKeyBytes = 20;
constexpr std::size_t kLongestHead = std::size_t{64} << 10;
constexpr timeval kPatience{.tv_sec = 2, .tv_usec = 0};
constexpr std::string_view kAnswer =
    "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: 2\r\n"
    "Connection: close\r\n\r\n{}";

int choose_certificate(SSL* tls, void* authority) try {
  const char* host = SSL_get_servername(tls, TLSEXT_NAMETYPE_host_name);
  auto& issuer = *static_cast<ca::Authority*>(authority);
  if (host == nullptr) return 0;
  return SSL_use_cert_and_key(tls, issuer.leaf(host), issuer.leaf_key(), nullptr, 1);
} catch (const std::exception&) {
  return 0;
}

bool carries(std::string_view head, std::string_view key) {
  while (!head.empty()) {
    std::string_view value = policy::take_until(head, '\n');
    policy::take_until(value, ':');
    const std::string plain(policy::trimmed(value));
    if (proxy::basic_credentials(plain).value_or(plain).find(key) != std::string::npos) return true;
  }
  return false;
}

}  // namespace

Upstream::Upstream()
    : context_(proxy::new_tls_context()),
      key_("made-up-" + proxy::random_hex(kKeyBytes)),
      listener_(check(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "open a socket")) {
  SSL_CTX_set_cert_cb(context_.get(), choose_certificate, &authority_);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  check(bind(listener_.get(), generic, size), "bind a port on loopback");
  check(listen(listener_.get(), SOMAXCONN), "listen on loopback");
  check(getsockname(listener_.get(), generic, &size), "find the port");
  port_ = ntohs(address.sin_port);
  thread_ = proxy::thread_without_signals([this] {
    while (const Descriptor connection{accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC)})
      serve(connection);
  });
}

Upstream::~Upstream() { shutdown(listener_.get(), SHUT_RDWR); }

// One request at a time will do: its only client is the proxy, which connects with one in hand.
void Upstream::serve(const Descriptor& connection) {
  setsockopt(connection.get(), SOL_SOCKET, SO_RCVTIMEO, &kPatience, sizeof kPatience);
  const ca::Owned<SSL> tls(SSL_new(context_.get()));
  if (!tls || SSL_set_fd(tls.get(), connection.get()) != 1 || SSL_accept(tls.get()) != 1) return;
  std::string head;
  std::array<char, 4096> bytes;
  while (head.find("\r\n\r\n") == std::string::npos) {
    std::size_t size = 0;
    if (head.size() > kLongestHead ||
        SSL_read_ex(tls.get(), bytes.data(), bytes.size(), &size) != 1)
      return;
    head.append(bytes.data(), size);
  }
  saw_request_ = true;
  if (carries(head, key_)) saw_key_.request_stop();
  SSL_write(tls.get(), kAnswer.data(), static_cast<int>(kAnswer.size()));
  SSL_shutdown(tls.get());
}

}  // namespace stashbase::doctor
