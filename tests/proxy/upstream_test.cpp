#include <openssl/ssl.h>

#include "rig.h"

namespace stashbase::proxy {
namespace {

using testing::HasSubstr;

class Upstream : public Rig {
 protected:
  // Leaves an idle connection in the pool.
  Peer warm_up(std::string_view response_fields = "") {
    Peer client = tunnel();
    client.send(request("GET /"));
    Peer upstream = accept();
    upstream.read_head();
    upstream.send(response("ok", response_fields));
    client.read_message();
    return upstream;
  }
};

TEST_F(Upstream, ConnectionsOutliveTheirClients) {
  Peer upstream = warm_up();
  Peer client = tunnel();
  client.send(request("GET /again"));
  EXPECT_EQ(upstream.read_head(), request("GET /again"));
}

TEST_F(Upstream, AnIdempotentRequestIsSentAgainAfterAStaleConnection) {
  Peer stale = warm_up();
  Peer client = tunnel();
  const std::string put = request("PUT /", "Content-Length: 2\r\n") + "hi";
  client.send(put);
  stale.read_message();
  stale.close();
  Peer fresh = accept();
  EXPECT_TRUE(SSL_session_reused(fresh.tls()));
  EXPECT_EQ(fresh.read_message(), put);
  fresh.close();
  EXPECT_THAT(client.read_message(), is_failure(502, "upstream_closed"));
  EXPECT_FALSE(upstream_was_dialled());
}

TEST_F(Upstream, APostIsNeverSentTwice) {
  Peer stale = warm_up();
  Peer client = tunnel();
  client.send(request("POST /", "Content-Length: 0\r\n"));
  stale.read_head();
  stale.close();
  EXPECT_THAT(client.read_message(), is_failure(502, "upstream_closed"));
  EXPECT_FALSE(upstream_was_dialled());
}

TEST_F(Upstream, APostAvoidsAConnectionThatClosedWhileIdle) {
  warm_up().close();
  Peer client = tunnel();
  client.send(request("POST /"));
  EXPECT_EQ(accept().read_head(), request("POST /"));
}

TEST_F(Upstream, ConnectionsThatCannotBeTrustedAgainAreClosed) {
  EXPECT_TRUE(warm_up("Connection: close\r\n").ends());
  EXPECT_TRUE(warm_up("Keep-Alive: timeout=1\r\n").ends());
  Peer chatty = warm_up();
  chatty.send(response("unasked"));
  EXPECT_TRUE(chatty.ends());

  Peer client = tunnel();
  client.send(request("GET /", "Content-Length: 1\r\n") + "x");
  Peer upstream = accept();
  upstream.read_message();
  upstream.send(response("ok"));
  EXPECT_TRUE(upstream.ends());
}

TEST_F(Upstream, ACertificateForAnotherNameGetsNoRequest) {
  upstream_name = "other.test";
  Peer client = tunnel();
  client.send(request("GET /", bearer()));
  EXPECT_TRUE(accept().ends());
  EXPECT_THAT(client.read_message(),
              AllOf(is_failure(502, "upstream_tls"), HasSubstr("hostname mismatch")));
}

TEST_F(Upstream, AnUnknownAuthorityGetsNoRequest) {
  settings.upstream.ca_files.clear();
  Peer client = tunnel();
  client.send(request("GET /", bearer()));
  EXPECT_TRUE(accept().ends());
  EXPECT_THAT(client.read_message(), AllOf(is_failure(502, "upstream_tls"), HasSubstr("ca_files")));
}

TEST_F(Upstream, ARefusedConnectionIsNamed) {
  close_upstream();
  Peer client = tunnel();
  client.send(request("POST /", "Content-Length: 1\r\n") + "x" + request("GET /"));
  for (int i = 0; i < 2; ++i) {
    EXPECT_THAT(client.read_message(),
                AllOf(is_failure(502, "upstream_connect"), HasSubstr("refused")));
  }
}

TEST_F(Upstream, AStalledHandshakeTimesOut) {
  settings.upstream.connect_timeout = std::chrono::milliseconds(100);
  Peer client = tunnel();
  client.send(request("GET /"));
  EXPECT_THAT(client.read_message(), is_failure(504, "upstream_timeout"));
}

TEST_F(Upstream, SilenceTimesOutButNotWithinTenMinutesByDefault) {
  EXPECT_GT(settings.silence_timeout, std::chrono::minutes(10));
  settings.silence_timeout = std::chrono::milliseconds(300);
  use_tls = false;
  Peer client = tunnel();
  client.send(request("GET /"));
  EXPECT_THAT(client.read_message(),
              AllOf(is_failure(504, "upstream_timeout"), HasSubstr("silent")));
}

TEST_F(Upstream, MalformedResponsesGet502) {
  Peer client = tunnel();
  for (const char* text : {"hello\r\n", "HTTP/1.1 200 OK\n\n", "HTTP/1.1 099 X\r\n\r\n",
                           "HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\n",
                           "HTTP/1.1 101 X\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n"}) {
    client.send(request("GET /"));
    Peer upstream = accept();
    upstream.read_head();
    upstream.send(text);
    EXPECT_THAT(client.read_message(), is_failure(502, "upstream_protocol")) << text;
  }
}

TEST_F(Upstream, ARequestUnderWayAtTheEndIsAudited) {
  Peer client = tunnel();
  client.send(request("GET /slow", bearer()));
  Peer upstream = accept();
  upstream.read_head();
  EXPECT_THAT(audit_log(), AllOf(HasSubstr(R"("action":"injected")"),
                                 HasSubstr(R"("path":"/slow")"), Not(HasSubstr("real-key"))));
}

}  // namespace
}  // namespace stashbase::proxy
