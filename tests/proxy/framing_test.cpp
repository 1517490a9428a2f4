#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "rig.h"

namespace stashbase::proxy {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kChunked = "Transfer-Encoding: chunked\r\n";

class Framing : public BothWays {};
INSTANTIATE_TEST_SUITE_P(Tls, Framing, testing::Bool());

TEST_P(Framing, KeepsBothConnectionsAliveAndTheMessagesAsTheyCame) {
  Peer client = tunnel();
  const std::string upload =
      request("POST /@a%2fb?q=1", "x-Odd_Case: 1\r\nContent-Length: 2\r\n") + "hi";
  client.send(upload);
  Peer upstream = accept();
  for (int i = 0; i < 3; ++i) {
    EXPECT_EQ(upstream.read_message(), upload);
    upstream.send(response("ok", "Set-Cookie: a\r\nSet-Cookie: b\r\n"));
    EXPECT_EQ(client.read_message(), response("ok", "Set-Cookie: a\r\nSet-Cookie: b\r\n"));
    client.send(upload);
  }
}

TEST_P(Framing, DropsWhatConcernsOneConnection) {
  Peer client = tunnel();
  client.send(request("GET /",
                      "Connection: X-Hop, Upgrade\r\nX-Hop: 1\r\nUpgrade: h2c\r\n"
                      "Proxy-Authorization: Basic eDp5\r\nKeep-Alive: 5\r\n"));
  EXPECT_EQ(accept().read_head(), request("GET /"));
}

TEST_P(Framing, CarriesChunksAndTrailersSplitAtEveryByte) {
  const std::string chunks = "2;x=y\r\nab\r\n1\r\nc\r\n0\r\nX-Sum: 1\r\n";
  Peer client = tunnel();
  for (const char byte :
       request("POST /", kChunked) + chunks + "X-HTTP-Method: DELETE\r\n" + bearer() + "\r\n") {
    client.send({&byte, 1});
  }
  Peer upstream = accept();
  EXPECT_EQ(upstream.read_head(), request("POST /", kChunked));
  EXPECT_EQ(upstream.read_chunks(), "abc");
  EXPECT_EQ(upstream.read_head(), "X-Sum: 1\r\n\r\n");
  for (const char byte : fmt::format("HTTP/1.1 200 OK\r\n{}\r\n{}\r\n", kChunked, chunks)) {
    upstream.send({&byte, 1});
  }
  EXPECT_THAT(client.read_head(), HasSubstr(kChunked));
  EXPECT_EQ(client.read_chunks(), "abc");
  EXPECT_EQ(client.read_head(), "X-Sum: 1\r\n\r\n");
}

TEST_P(Framing, PassesOnEachEventBeforeTheNextIsSent) {
  Peer client = tunnel();
  client.send(request("GET /events"));
  Peer upstream = accept();
  upstream.read_head();
  upstream.send("HTTP/1.1 200 OK\r\n\r\n");
  EXPECT_THAT(client.read_head(), HasSubstr(kChunked));
  for (int i = 0; i < 3; ++i) {
    upstream.send("data: x\n\n");
    EXPECT_EQ(client.read(14), "9\r\ndata: x\n\n\r\n");
  }
  upstream.half_close();
  EXPECT_EQ(client.read_head(), "0\r\n\r\n");
}

TEST_P(Framing, BodilessResponsesGetNoBodyAndNoLastChunk) {
  Peer client = tunnel();
  client.send(request("HEAD /") + request("GET /") + request("GET /") + request("HEAD /denied") +
              request("GET /"));
  Peer upstream = accept();
  for (const std::string& head :
       {std::string("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n"),
        std::string("HTTP/1.1 204 No Content\r\n\r\n"),
        std::string("HTTP/1.1 304 Not Modified\r\nContent-Length: 9\r\n\r\n")}) {
    upstream.read_head();
    upstream.send(head);
    EXPECT_EQ(client.read_head(), head);
  }
  EXPECT_THAT(client.read_head(), StartsWith("HTTP/1.1 403 "));
  upstream.read_head();
  upstream.send(response("last"));
  EXPECT_EQ(client.read_message(), response("last"));
}

TEST_P(Framing, RelaysInterimResponses) {
  Peer client = tunnel();
  client.send(request("PUT /", "Expect: 100-continue\r\nContent-Length: 2\r\n"));
  Peer upstream = accept();
  EXPECT_THAT(upstream.read_head(), HasSubstr("Expect: 100-continue"));
  upstream.send("HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n");
  EXPECT_THAT(client.read_head(), StartsWith("HTTP/1.1 103 "));
  EXPECT_EQ(client.read_head(), "HTTP/1.1 100 Continue\r\n\r\n");
  client.send("hi");
  EXPECT_EQ(upstream.read(2), "hi");
  upstream.send(response("ok"));
  EXPECT_EQ(client.read_message(), response("ok"));
}

TEST_P(Framing, ClosesAfterRefusingARequestThatAwaitsContinue) {
  Peer client = tunnel();
  client.send(request("PUT /denied", "Expect: 100-continue\r\nContent-Length: 2\r\n"));
  EXPECT_THAT(client.read_message(),
              AllOf(is_failure(403, "rule_denied"), HasSubstr("Connection: close")));
  EXPECT_TRUE(client.ends());
}

TEST_P(Framing, TakesTheWholeBodyOfADeniedUploadAndGoesOn) {
  Peer client = tunnel();
  EXPECT_TRUE(client.send(request("PUT /denied", "Content-Length: 9000000\r\n") +
                          std::string(9000000, 'x')));
  EXPECT_THAT(client.read_message(), is_failure(403, "rule_denied"));
  client.send(request("GET /next"));
  EXPECT_EQ(accept().read_head(), request("GET /next"));
}

TEST_P(Framing, DeliversTheAnswerOfAServerThatRefusesAnUpload) {
  Peer client = tunnel();
  client.send(request("POST /", "Content-Length: 9000000\r\n") + "x");
  Peer upstream = accept();
  upstream.read_head();
  upstream.send("HTTP/1.1 413 Too Large\r\nContent-Length: 0\r\n\r\n");
  upstream.close();
  EXPECT_TRUE(client.send(std::string(8999999, 'x')));
  EXPECT_THAT(client.read_head(), StartsWith("HTTP/1.1 413 "));
}

TEST_P(Framing, AnswersAClientThatHasClosedItsHalf) {
  Peer client = tunnel();
  client.send(request("POST /", "Content-Length: 2\r\n") + "hi" + request("GET /second"));
  client.half_close();
  Peer upstream = accept();
  for (const char* body : {"one", "two"}) {
    upstream.read_message();
    upstream.send(response(body));
    EXPECT_EQ(client.read_message(), response(body));
  }
  EXPECT_TRUE(client.ends());
}

TEST_P(Framing, SpeaksHttp10ToAClientThatDoes) {
  Peer client = tunnel();
  client.send("GET / HTTP/1.0\r\n\r\n");
  Peer upstream = accept();
  upstream.read_head();
  upstream.send(fmt::format(
      "HTTP/1.1 103 Early\r\n\r\nHTTP/1.1 200 OK\r\n{}\r\n2\r\nok\r\n0\r\n\r\n", kChunked));
  EXPECT_EQ(client.read_to_end(), "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\nok");
}

TEST_P(Framing, ATruncatedMessageNeverLooksWhole) {
  Peer client = tunnel();
  client.send(request("GET /"));
  Peer upstream = accept();
  upstream.read_head();
  upstream.send(fmt::format("HTTP/1.1 200 OK\r\n{}\r\n2\r\nok\r\n", kChunked));
  upstream.close();
  client.read_head();
  EXPECT_EQ(client.read_to_end(), "2\r\nok\r\n");

  Peer uploader = tunnel();
  uploader.send(request("POST /", kChunked) + "2\r\nok\r\n");
  Peer receiver = accept();
  receiver.read_until("ok\r\n");
  uploader.close();
  EXPECT_TRUE(receiver.ends());
}

TEST_P(Framing, UpgradesToAWebSocketWithTheKeyInjected) {
  constexpr std::string_view kUpgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\n";
  settings.silence_timeout = std::chrono::milliseconds(500);
  Peer client = tunnel();
  client.send(request("GET /ws", fmt::format("Sec-WebSocket-Key: k\r\n{}{}", bearer(), kUpgrade)) +
              "early");
  Peer upstream = accept();
  EXPECT_THAT(upstream.read_head(),
              AllOf(HasSubstr(kRealKey), HasSubstr(kUpgrade), HasSubstr("Key: k")));
  upstream.send(fmt::format("HTTP/1.1 101 Switching\r\n{}\r\n\x81\x02hi", kUpgrade));
  EXPECT_THAT(client.read_head(), AllOf(StartsWith("HTTP/1.1 101 "), HasSubstr(kUpgrade)));
  EXPECT_EQ(client.read(4), "\x81\x02hi");
  EXPECT_EQ(upstream.read(5), "early");

  std::this_thread::sleep_for(std::chrono::milliseconds(700));
  client.half_close();
  EXPECT_TRUE(upstream.ends());
  upstream.send(
      "\x81\x03"
      "bye");
  upstream.close();
  EXPECT_EQ(client.read_to_end(),
            "\x81\x03"
            "bye");
}

TEST_P(Framing, WhatFollowsARefusedUpgradeIsJudgedAsARequest) {
  Peer client = tunnel();
  client.send(request("GET /ws", "Connection: Upgrade\r\nUpgrade: websocket\r\n") +
              request("GET /denied"));
  Peer upstream = accept();
  upstream.read_head();
  upstream.send(response("no"));
  EXPECT_EQ(client.read_message(), response("no"));
  EXPECT_THAT(client.read_message(), is_failure(403, "rule_denied"));
}

// The kernel's buffers hold a few megabytes. A proxy without back-pressure would take it all.
void expect_back_pressure(Peer& from, Peer& to, std::size_t blocks, const std::string& block) {
  std::atomic<std::size_t> sent = 0;
  const std::jthread sender([&] {
    while (sent < blocks && from.send(block)) ++sent;
  });
  for (std::size_t before = blocks + 1; std::exchange(before, sent) != sent;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  }
  EXPECT_LT(sent, blocks);
  for (std::size_t i = 0; i < blocks; ++i) ASSERT_TRUE(to.read(block.size()) == block) << i;
}

TEST_P(Framing, ASlowReaderSlowsTheSenderInBothDirections) {
  constexpr std::size_t kBlocks = 1000;
  std::string block;
  for (int i = 0; block.size() < 100000; ++i) block += std::to_string(i);
  const std::string length = fmt::format("Content-Length: {}\r\n", kBlocks * block.size());
  Peer client = tunnel();
  client.send(request("POST /", length));
  Peer upstream = accept();
  upstream.read_head();
  expect_back_pressure(client, upstream, kBlocks, block);
  upstream.send("HTTP/1.1 200 OK\r\n" + length + "\r\n");
  client.read_head();
  expect_back_pressure(upstream, client, kBlocks, block);
}

TEST_F(Rig, CarriesPlainHttpWithoutATunnel) {
  use_tls = false;
  Peer client = connect();
  client.send(request("GET http://API.test?q"));
  Peer upstream = accept();
  EXPECT_EQ(upstream.read_head(), request("GET /?q"));
  upstream.send(response("ok"));
  EXPECT_EQ(client.read_message(), response("ok"));
  EXPECT_THAT(audit_log(), AllOf(HasSubstr(R"("scheme":"http")"), Not(HasSubstr("?q"))));
}

}  // namespace
}  // namespace stashbase::proxy
