#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <optional>
#include <string>

#include "proxy/proxy.h"

// A real proxy on loopback. The test plays both the client and the upstream, byte by byte.
namespace stashbase::proxy {

// One end of a connection. Calls block, for ten seconds at most.
class Peer {
 public:
  explicit Peer(Descriptor socket);

  bool secure(ca::Owned<SSL> tls);
  SSL* tls() const { return tls_.get(); }
  int socket() const { return socket_.get(); }

  // Returns whether all of it was taken.
  bool send(std::string_view bytes);
  // Each returns what it has if the connection ends first.
  std::string read(std::size_t size);
  std::string read_until(std::string_view end);
  std::string read_head() { return read_until("\r\n\r\n"); }
  std::string read_to_end();
  // A head and the body that its Content-Length announces.
  std::string read_message();
  // The data of a chunked body, up to its trailers.
  std::string read_chunks();
  bool ends();

  void half_close();
  void close();

 private:
  bool fill();

  Descriptor socket_;
  ca::Owned<SSL> tls_;
  std::string input_;
  bool ended_ = false;
};

inline constexpr std::string_view kPlaceholder = "placeholder_0123456789abcdef";
inline constexpr std::string_view kRealKey = "real-key/with+odd\"characters-42";

class Rig : public testing::Test {
 protected:
  // The policy opens api.test but for /denied, and the secret may go there but for /public.
  Rig();
  ~Rig() override;

  Settings settings;  // until the first connection
  bool use_tls = true;
  std::string upstream_name = "api.test";

  Peer connect();
  Peer tunnel(const std::string& target = "api.test:443",
              const std::string& server_name = "api.test");
  Peer accept();
  // An accepted connection, without a handshake.
  Peer accept_raw();
  bool upstream_was_dialled() const;
  void close_upstream() { upstream_ = {}; }
  Proxy& proxy() { return *proxy_; }  // from the first connection on
  // Stops the proxy.
  std::string audit_log();

 private:
  std::filesystem::path folder_;
  ca::Authority authority_;
  ca::Authority upstream_authority_;
  ca::Owned<SSL_CTX> client_context_;
  ca::Owned<SSL_CTX> server_context_;
  Descriptor upstream_;
  std::uint16_t proxy_port_ = 0;
  std::optional<audit::Log> log_;
  std::unique_ptr<Proxy> proxy_;
};

// Runs each test over TLS and in cleartext.
class BothWays : public Rig, public testing::WithParamInterface<bool> {
 protected:
  BothWays() { use_tls = GetParam(); }
};

std::string request(std::string_view line, std::string_view more_fields = "");
std::string response(std::string_view body, std::string_view more_fields = "");
std::string bearer();

// A reply of the proxy's own.
testing::Matcher<std::string> is_failure(int status, const std::string& code);

}  // namespace stashbase::proxy
