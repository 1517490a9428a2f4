#include "rig.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <poll.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "../policy/rules.h"
#include "proxy/secrets/random.h"

namespace stashbase::proxy {
namespace {

sockaddr_in loopback(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

Descriptor new_socket() {
  Descriptor made(socket(AF_INET, SOCK_STREAM, 0));
  const timeval patience{.tv_sec = 10};
  const int on = 1;
  setsockopt(made.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(made.get(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  setsockopt(made.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  return made;
}

Descriptor new_listener(std::uint16_t& port) {
  Descriptor made = new_socket();
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  EXPECT_EQ(bind(made.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  listen(made.get(), 64);
  getsockname(made.get(), reinterpret_cast<sockaddr*>(&address), &size);
  port = ntohs(address.sin_port);
  return made;
}

}  // namespace

Peer::Peer(Descriptor socket) : socket_(std::move(socket)) {}

bool Peer::secure(ca::Owned<SSL> tls) {
  tls_ = std::move(tls);
  SSL_set_fd(tls_.get(), socket());
  SSL_set_options(tls_.get(), SSL_OP_IGNORE_UNEXPECTED_EOF);
  return SSL_do_handshake(tls_.get()) == 1;
}

bool Peer::send(std::string_view bytes) {
  const int size = static_cast<int>(bytes.size());
  return size == 0 || size == (tls_ ? SSL_write(tls(), bytes.data(), size)
                                    : ::send(socket(), bytes.data(), bytes.size(), 0));
}

bool Peer::fill() {
  char bytes[16384];
  errno = 0;
  const ssize_t size =
      tls_ ? SSL_read(tls(), bytes, sizeof bytes) : ::read(socket(), bytes, sizeof bytes);
  ended_ = size <= 0 && errno != EAGAIN;
  if (size > 0) input_.append(bytes, static_cast<std::size_t>(size));
  return size > 0;
}

std::string Peer::read(std::size_t size) {
  while (input_.size() < size && fill()) {
  }
  std::string taken = input_.substr(0, size);
  input_.erase(0, size);
  return taken;
}

std::string Peer::read_until(std::string_view end) {
  while (input_.find(end) == std::string::npos) {
    if (!fill()) return std::exchange(input_, {});
  }
  return read(input_.find(end) + end.size());
}

std::string Peer::read_to_end() { return read(std::string::npos); }

std::string Peer::read_message() {
  constexpr std::string_view kLength = "Content-Length: ";
  const std::string head = read_head();
  const std::size_t at = head.find(kLength);
  return head + read(at == std::string::npos ? 0 : std::stoul(head.substr(at + kLength.size())));
}

std::string Peer::read_chunks() {
  std::string data;
  while (const std::size_t size = std::stoul(read_until("\r\n"), nullptr, 16)) {
    data += read(size);
    EXPECT_EQ(read(2), "\r\n");
  }
  return data;
}

bool Peer::ends() { return read_to_end().empty() && ended_; }

void Peer::half_close() {
  if (tls_) SSL_shutdown(tls());
  shutdown(socket(), SHUT_WR);
}

void Peer::close() { socket_ = {}; }

Rig::Rig()
    : folder_(std::filesystem::temp_directory_path() / ("stashbase-test-" + random_hex(8))),
      client_context_(SSL_CTX_new(TLS_client_method())),
      server_context_(SSL_CTX_new(TLS_server_method())) {
  signal(SIGPIPE, SIG_IGN);
  std::filesystem::create_directory(folder_);
  std::ofstream(folder_ / "upstream.pem") << upstream_authority_.certificate_pem();
  std::ofstream(folder_ / "proxy.pem") << authority_.certificate_pem();
  SSL_CTX_load_verify_file(client_context_.get(), (folder_ / "proxy.pem").c_str());
  SSL_CTX_set_verify(client_context_.get(), SSL_VERIFY_PEER, nullptr);

  std::uint16_t port = 0;
  upstream_ = new_listener(port);
  settings.policy = std::make_shared<policy::Policy>(policy::Rules{
      .network = {policy::deny("api.test", {}, "/denied")},
      .egress_hosts = {policy::allow("api.test")},
      .secrets = {{"KEY", {policy::allow("api.test"), policy::deny("api.test", {}, "/public")}}}});
  settings.secrets.push_back(
      {.name = "KEY", .placeholder = std::string(kPlaceholder), .value = Secret(kRealKey)});
  settings.upstream.ca_files = {folder_ / "upstream.pem"};
  settings.upstream.routes = {{{"api.test", 443}, {"127.0.0.1", port}},
                              {{"api.test", 80}, {"127.0.0.1", port}}};
}

Rig::~Rig() {
  proxy_.reset();
  std::filesystem::remove_all(folder_);
}

Peer Rig::connect() {
  if (!proxy_) {
    proxy_ = std::make_unique<Proxy>(std::move(settings), authority_);
    proxy_->start(new_listener(proxy_port_), log_.emplace(folder_ / "audit", "test"));
  }
  Descriptor socket = new_socket();
  const sockaddr_in address = loopback(proxy_port_);
  EXPECT_EQ(::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
            0);
  return Peer(std::move(socket));
}

Peer Rig::tunnel(const std::string& target, const std::string& server_name) {
  Peer peer = connect();
  peer.send(fmt::format("CONNECT {} HTTP/1.1\r\n\r\n", target));
  EXPECT_THAT(peer.read_head(), testing::StartsWith("HTTP/1.1 200 "));
  if (!use_tls) return peer;
  ca::Owned<SSL> tls(SSL_new(client_context_.get()));
  SSL_set_tlsext_host_name(tls.get(), server_name.c_str());
  SSL_set1_host(tls.get(), server_name.c_str());
  SSL_set_connect_state(tls.get());
  EXPECT_TRUE(peer.secure(std::move(tls)));
  return peer;
}

Peer Rig::accept_raw() { return Peer(Descriptor(::accept(upstream_.get(), nullptr, nullptr))); }

Peer Rig::accept() {
  Peer peer = accept_raw();
  if (!use_tls) return peer;
  ca::Owned<SSL> tls(SSL_new(server_context_.get()));
  SSL_use_cert_and_key(tls.get(), upstream_authority_.leaf(upstream_name),
                       upstream_authority_.leaf_key(), nullptr, 1);
  SSL_set_accept_state(tls.get());
  peer.secure(std::move(tls));
  return peer;
}

bool Rig::upstream_was_dialled() const {
  pollfd waiting{upstream_.get(), POLLIN, 0};
  return poll(&waiting, 1, 0) == 1;
}

std::string Rig::audit_log() {
  if (proxy_) proxy_->stop();
  if (log_) log_->flush();
  std::ostringstream text;
  text << std::ifstream(std::filesystem::directory_iterator(folder_ / "audit")->path()).rdbuf();
  return text.str();
}

std::string request(std::string_view line, std::string_view more_fields) {
  return fmt::format("{} HTTP/1.1\r\nHost: api.test\r\n{}\r\n", line, more_fields);
}

std::string response(std::string_view body, std::string_view more_fields) {
  return fmt::format("HTTP/1.1 200 OK\r\n{}Content-Length: {}\r\n\r\n{}", more_fields, body.size(),
                     body);
}

std::string bearer() { return fmt::format("Authorization: Bearer {}\r\n", kPlaceholder); }

testing::Matcher<std::string> is_failure(int status, const std::string& code) {
  return testing::AllOf(testing::StartsWith(fmt::format("HTTP/1.1 {} ", status)),
                        testing::HasSubstr(fmt::format(R"("code":"{}")", code)));
}

}  // namespace stashbase::proxy
