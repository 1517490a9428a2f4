#include <fmt/format.h>

#include "proxy/secrets/base64.h"
#include "rig.h"

namespace stashbase::proxy {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Refusal : public Rig {};

TEST_F(Refusal, MalformedRequestsGet400AndHarmNoOtherConnection) {
  Peer bystander = tunnel();
  for (const std::string& text : std::vector<std::string>{
           "GET / HTTP/1.1\nHost: api.test\n\n",
           "GET / HTTP/1.1\r\n\r\n",
           "GET  / HTTP/1.1\r\nHost: api.test\r\n\r\n",
           "GET / HTTP/2.0\r\n\r\n",
           "SSH-2.0-OpenSSH\r\n",
           "\x01\x02",
           "POST / HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n",
           request("CONNECT /"),
           request("GET /#x"),
           request("GET https://u@api.test/"),
           request("GET /", "Host: api.test\r\n"),
           request("GET /", "A: b\r\n c\r\n"),
           request("GET /", "A : b\r\n"),
           request("GET /", "A: b\rC: d\r\n"),
           request("GET /", "Connection: Host\r\n"),
           request("POST /", "Content-Length: 1\r\nContent-Length: 1\r\n"),
           request("POST /", "Content-Length: 1, 1\r\n"),
           request("POST /", "Content-Length: +1\r\n"),
           request("POST /", "Content-Length: 99999999999999999999\r\n"),
           request("POST /", "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n"),
           request("POST /", "Transfer-Encoding: chunked\r\nContent-Length: 1\r\n"),
           request("POST /", "Transfer-Encoding: gzip, chunked\r\n"),
           request("POST /", "Transfer-Encoding: identity\r\n")}) {
    Peer client = tunnel();
    client.send(text);
    EXPECT_THAT(client.read_message(), is_failure(400, "bad_request")) << text;
  }
  EXPECT_FALSE(upstream_was_dialled());
  bystander.send(request("GET /"));
  EXPECT_EQ(accept().read_head(), request("GET /"));
}

TEST_F(Refusal, ABadChunkEndsTheUpload) {
  Peer client = tunnel();
  client.send(request("POST /", "Transfer-Encoding: chunked\r\n"));
  Peer upstream = accept();
  upstream.read_head();
  client.send("zz\r\n");
  EXPECT_THAT(client.read_message(), is_failure(400, "bad_request"));
  EXPECT_TRUE(upstream.ends());
}

TEST_F(Refusal, OversizedHeadsGet431) {
  std::string many;
  for (int i = 0; i < 600; ++i) many += "A: b\r\n";
  for (const std::string& text : {request("GET /", many), "GET /" + std::string(1 << 20, 'a')}) {
    Peer client = tunnel();
    client.send(text);
    EXPECT_THAT(client.read_message(), is_failure(431, "head_too_large"));
  }
}

TEST_F(Refusal, AnUnfinishedHeadTimesOut) {
  settings.head_timeout = std::chrono::milliseconds(50);
  Peer client = tunnel();
  client.send("GET / HTTP/1.1\r\n");
  EXPECT_THAT(client.read_message(), is_failure(408, "request_timeout"));
}

TEST_F(Refusal, EveryNameOfTheDestinationMustAgree) {
  for (const auto& [server_name, text] : std::vector<std::pair<std::string, std::string>>{
           {"other.test", request("GET /")},
           {"api.test", request("GET https://other.test/")},
           {"api.test", "GET / HTTP/1.1\r\nHost: other.test\r\n\r\n"},
           {"api.test", "GET / HTTP/1.1\r\nHost: api.test:444\r\n\r\n"}}) {
    Peer client = tunnel("api.test:443", server_name);
    client.send(text);
    EXPECT_THAT(client.read_message(), is_failure(403, "host_mismatch")) << text;
  }
  EXPECT_FALSE(upstream_was_dialled());
}

TEST_F(Refusal, ADenialAndItsAuditLineShareIdAndCode) {
  Peer client = tunnel();
  client.send(request("GET /public?token=private", bearer()));
  const std::string reply = client.read_message();
  const std::string id = reply.substr(reply.find("evt_"), 18);
  EXPECT_THAT(reply, AllOf(is_failure(403, "secret_denied"), HasSubstr("explain --verbose " + id)));
  EXPECT_FALSE(upstream_was_dialled());
  EXPECT_THAT(audit_log(), AllOf(HasSubstr(id), HasSubstr(R"("reason":"secret_denied")"),
                                 Not(HasSubstr("private")), Not(HasSubstr(kPlaceholder))));
}

TEST_F(Refusal, TheTokenIsAskedForOnTheSameConnection) {
  settings.token = "token";
  Peer client = connect();
  const auto connect_as = [&](const std::string& credentials) {
    client.send(
        fmt::format("CONNECT api.test:443 HTTP/1.1\r\nProxy-Authorization: Basic {}\r\n\r\n",
                    to_base64(credentials)));
    return client.read_head();
  };
  EXPECT_THAT(connect_as("token:"), StartsWith("HTTP/1.1 407 "));
  EXPECT_THAT(connect_as("x:tokem"), StartsWith("HTTP/1.1 407 "));
  EXPECT_THAT(connect_as("x:token"), StartsWith("HTTP/1.1 200 "));
}

}  // namespace
}  // namespace stashbase::proxy
