#include <brotli/encode.h>
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <random>

#include "proxy/scrub/compressed_filter.h"
#include "proxy/scrub/websocket_filter.h"
#include "proxy/secrets/base64.h"
#include "rig.h"

namespace stashbase::proxy {
namespace {

using testing::HasSubstr;
using testing::Not;
using Mode = CompressedFilter::Mode;

// NOLINTBEGIN(bugprone-throwing-static-initialization)
const std::string kKey(kRealKey);
const std::string kStandIn(kPlaceholder);
// NOLINTEND(bugprone-throwing-static-initialization)

std::string deflated(const std::string& plain, int window_bits, int flush = Z_FINISH) {
  z_stream stream{};
  // Little memory makes for many blocks, which end within bytes.
  deflateInit2(&stream, 6, Z_DEFLATED, window_bits, 1, Z_DEFAULT_STRATEGY);
  std::string wire(plain.size() * 2 + 64, '\0');
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(plain.data()));
  stream.avail_in = static_cast<uInt>(plain.size());
  stream.next_out = reinterpret_cast<Bytef*>(wire.data());
  stream.avail_out = static_cast<uInt>(wire.size());
  deflate(&stream, flush);
  wire.resize(stream.total_out);
  deflateEnd(&stream);
  return wire;
}

std::string compressed(const std::string& coding, const std::string& plain) {
  if (coding == "gzip") return deflated(plain, 31);
  if (coding == "deflate") return deflated(plain, plain.size() % 2 ? 15 : -15);
  std::string wire(plain.size() * 2 + 64, '\0');
  std::size_t size = wire.size();
  if (coding == "zstd") {
    size = ZSTD_compress(wire.data(), size, plain.data(), plain.size(), 3);
  } else {
    BrotliEncoderCompress(4, 20, BROTLI_MODE_GENERIC, plain.size(),
                          reinterpret_cast<const uint8_t*>(plain.data()), &size,
                          reinterpret_cast<uint8_t*>(wire.data()));
  }
  return wire.substr(0, size);
}

// The libraries check the trailers' sums on the way.
std::string decompressed(const std::string& coding, std::string_view wire) {
  const auto decoder = new_decoder(coding, false);
  std::string plain;
  for (bool more = true; more;) {
    const Decoder::Step step = decoder->decode(wire);
    if (step.corrupt) return "corrupt";
    plain += step.plain;
    more = step.more;
  }
  return plain;
}

std::string frame(unsigned first_byte, const std::string& payload) {
  const std::size_t size = payload.size();
  const std::string length =
      size < 126 ? std::string(1, static_cast<char>(size))
                 : std::string{126, static_cast<char>(size >> 8), static_cast<char>(size)};
  return static_cast<char>(first_byte) + length + payload;
}

class Filters : public testing::Test {
 protected:
  Filters() { finder.add(forms_of("KEY", Secret(kKey), kStandIn)); }

  std::string text(std::size_t size) {
    static const std::vector<std::string> words{"real", "-key", " ",       "\n",
                                                "r",    "cmVh", "{\"a\":", "é"};
    std::string made;
    while (made.size() < size)
      made += random() % 3 ? words[random() % words.size()] : std::to_string(random());
    return made;
  }

  std::string in_pieces(Filter&& filter, std::string_view input) {
    const std::size_t most =
        std::vector<std::size_t>{1, 7, 300, 100000}[random() % 4] + input.size() / 3000;
    std::string output;
    do {
      const std::string_view piece = input.substr(0, 1 + random() % most);
      input.remove_prefix(piece.size());
      output += filter.pass(piece, input.empty());
    } while (!input.empty() && filter.problem().empty());
    problem = filter.problem();
    return output;
  }

  std::string scrubbed(const std::string& input) {
    return in_pieces(PlainFilter(scrubbing, true), input);
  }

  std::mt19937 random{11};
  Finder finder;
  Scrubbing scrubbing{finder, true};
  std::string problem;
};

TEST_F(Filters, FindTheSecretInEachForm) {
  for (const char* form :
       {"real-key/with+odd\"characters-42", R"(real-key/with+odd\"characters-42)",
        R"(real-key\/with+odd\"characters-42)", R"(real-key/with\u002Bodd\u0022characters-42)",
        "real-key%2Fwith%2Bodd%22characters-42", "real-key/with%2bodd%22characters-42"}) {
    EXPECT_EQ(scrubbed(fmt::format("a{0}{0} z", form)), fmt::format("a{0}{0} z", kStandIn));
  }
  EXPECT_EQ(scrubbed(to_base64(kKey)), to_base64(kStandIn));
  for (const std::string before : {"", "a", "ab"}) {
    const std::string inside =
        from_base64(scrubbed(to_base64(before + kKey + " and the rest"))).value_or("");
    EXPECT_THAT(inside, AllOf(HasSubstr("laceholder"), Not(HasSubstr("key")),
                              testing::EndsWith(" and the rest")));
  }
}

TEST_F(Filters, HoldBackOnlyWhatCouldStartASecret) {
  PlainFilter filter(scrubbing, true);
  EXPECT_EQ(filter.pass("data: token", false), "data: token");
  EXPECT_EQ(filter.pass("s are real-k", false), "s are ");
  EXPECT_EQ(filter.pass("ind\n\n", false), "real-kind\n\n");
}

TEST_F(Filters, GuessingLetterByLetterStopsPayingOff) {
  const auto held = [&](const std::string& guess) {
    return PlainFilter(scrubbing, true).pass(guess, false).empty();
  };
  std::size_t known = 1;
  while (held(kKey.substr(0, known + 1)) != held(kKey.substr(0, known) + "Z")) ++known;
  EXPECT_LE(known, 9);
  EXPECT_EQ(PlainFilter(scrubbing, true).pass("data: token\n\n", false), "data: token\n\n");
}

TEST_F(Filters, AShortSecretIsLookedForOnlyWhereSecretsHaveGone) {
  finder.add(forms_of("SHORT", Secret("postgres"), "x"));
  EXPECT_EQ(scrubbed("postgres"), "x");
  scrubbing.strict = false;
  EXPECT_EQ(scrubbed("postgres " + kKey), "postgres " + kStandIn);
}

TEST_F(Filters, AnyBodyPositionCodingAndChunking) {
  for (int round = 0; round < 400; ++round) {
    finder = {};
    finder.add(forms_of("KEY", Secret(kKey), kStandIn));
    const std::string coding = std::vector{"gzip", "deflate", "br", "zstd"}[round % 4];
    const std::size_t most = round % 25 == 0 ? 300000 : 3000;
    const std::string before = text(random() % most);
    const std::string after = text(random() % most);
    const auto around = [&](const std::string& middle) {
      return std::string(before).append(middle).append(after);
    };
    const auto through = [&](Mode mode, const std::string& wire) {
      return in_pieces(
          CompressedFilter(scrubbing, new_decoder(coding, mode == Mode::kRewrite), mode, true),
          wire);
    };
    SCOPED_TRACE(round);

    ASSERT_TRUE(scrubbed(around(kKey)) == around(kStandIn));
    ASSERT_TRUE(scrubbed(around("")) == around(""));
    ASSERT_EQ(in_pieces(PlainFilter(scrubbing, false), around(kKey)).size(), around(kKey).size());

    const std::string clean = compressed(coding, around(""));
    ASSERT_TRUE(through(Mode::kWatch, clean) == clean) << problem;
    const std::string rewritten = through(Mode::kRewrite, clean);
    ASSERT_TRUE(round % 4 < 2 ? rewritten == clean : decompressed(coding, rewritten) == around(""))
        << problem;

    const std::string leaking = compressed(coding, around(kKey));
    ASSERT_TRUE(decompressed(coding, through(Mode::kRewrite, leaking)) == around(kStandIn))
        << problem;
    const std::string cut = through(Mode::kWatch, leaking);
    ASSERT_THAT(problem, HasSubstr("holds a secret"));
    ASSERT_TRUE(before.starts_with(decompressed(coding, cut)));
    ASSERT_EQ(cut.find("characters"), std::string::npos);
  }
}

TEST_F(Filters, ADecompressionBombMeetsALimit) {
  const std::string megabytes = compressed("zstd", std::string(16 << 20, ' '));
  CompressedFilter filter(scrubbing, new_decoder("zstd", false), Mode::kWatch, true);
  for (int i = 0; i < 6 && filter.problem().empty(); ++i) filter.pass(megabytes, false);
  EXPECT_THAT(std::string(filter.problem()), HasSubstr("expands"));
}

TEST_F(Filters, WebSocketMessagesKeepTheirFrames) {
  const auto through = [&](const std::string& wire) {
    return in_pieces(WebSocketFilter(scrubbing, true), wire);
  };
  const std::string clean =
      frame(0x01, "a ") + frame(0x89, "") + frame(0x80, text(300) + "\n") + frame(0x82, "");
  EXPECT_EQ(through(clean), clean);
  EXPECT_EQ(through(frame(0x01, "a " + kKey.substr(0, 9)) + frame(0x89, "p") +
                    frame(0x80, kKey.substr(9))),
            frame(0x01, "a ") + frame(0x89, "p") + frame(0x80, kStandIn));
  EXPECT_EQ(through(frame(0x82, kKey) + frame(0x88, kKey)),
            frame(0x82, kStandIn + "___") + frame(0x88, kStandIn + "___"));
  const std::string message = deflated("is " + kKey, -15, Z_SYNC_FLUSH);
  EXPECT_EQ(through(frame(0xc1, message.substr(0, message.size() - 4))),
            frame(0x81, "is " + kStandIn));
  EXPECT_EQ(through(frame(0xa1, kKey)), "");
  EXPECT_THAT(problem, HasSubstr("malformed"));
}

class Echo : public Rig {
 protected:
  // Sends a request with the secret, and leaves both ends ready for its response.
  void ask(const std::string& fields = bearer()) {
    client = std::make_unique<Peer>(tunnel());
    client->send(request("GET /", fields));
    upstream = std::make_unique<Peer>(accept());
    sent = upstream->read_head();
  }
  std::string answer(const std::string& text) {
    upstream->send(text);
    return client->read_message();
  }

  std::unique_ptr<Peer> client;
  std::unique_ptr<Peer> upstream;
  std::string sent;
};

TEST_F(Echo, EveryPartOfAResponseIsScrubbedAndAudited) {
  constexpr std::string_view kResponse =
      "HTTP/1.1 103 Hint\r\nLink: {0}\r\n\r\nHTTP/1.1 401 {0}\r\nX-Key: {0}\r\nTransfer-Encoding: "
      "chunked\r\n\r\n"
      "{1:x}\r\n{0}\n\r\n0\r\nX-Late: {0}\r\n\r\n";
  ask();
  upstream->send(fmt::format(kResponse, kKey, kKey.size() + 1));
  const std::string expected = fmt::format(kResponse, kStandIn, kStandIn.size() + 1);
  EXPECT_EQ(client->read(expected.size()), expected);
  EXPECT_THAT(audit_log(),
              AllOf(HasSubstr(R"("secret":"KEY","count":5)"), Not(HasSubstr("real-key"))));
}

TEST_F(Echo, AShortBodyGetsItsNewLength) {
  const std::string basic = "Authorization: Basic " + to_base64("user:" + kStandIn) + "\r\n";
  ask(basic);
  EXPECT_EQ(answer(response(sent + kKey, "Content-MD5: x\r\n")),
            response(request("GET /", basic) + kStandIn));
}

TEST_F(Echo, ALongBodyKeepsItsLength) {
  const std::string padding(300000, ' ');
  ask();
  EXPECT_TRUE(answer(response(padding + kKey)) == response(padding + kStandIn + "___"));
}

TEST_F(Echo, ASlowBodyIsNotKeptWaiting) {
  ask();
  upstream->send("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf ");
  EXPECT_THAT(client->read_until("half "), HasSubstr("Content-Length: 9"));
}

TEST(Encoders, StaySmallInABurstAndReadableAfterEachFlush) {
  for (const std::string coding : {"br", "zstd"}) {
    const auto encoder = new_decoder(coding, true)->new_encoder();
    std::string plain;
    std::string wire;
    for (const int steps : {1, 200, 0, 2, 200, 200, 1}) {
      const std::size_t before = wire.size();
      for (int step = 0; step < steps; ++step) {
        const std::string piece = std::to_string(step) + std::string(kCodingStep, 'a');
        encoder->encode(piece, Encoder::Then::kMore, wire);
        plain += piece;
      }
      encoder->encode({}, Encoder::Then::kFlush, wire);
      EXPECT_LT(wire.size() - before, 2'000'000) << coding;
      ASSERT_TRUE(decompressed(coding, wire) == plain) << coding << steps;
    }
    encoder->encode("end", Encoder::Then::kFinish, wire);
    EXPECT_TRUE(decompressed(coding, wire) == plain + "end") << coding;
  }
}

TEST_F(Echo, CompressedBodiesChangeOnlyIfTheyHoldASecret) {
  ask();
  for (const std::string coding : {"gzip", "deflate", "br", "zstd"}) {
    const std::string field = "Content-Encoding: " + coding + "\r\n";
    const std::string clean = response(compressed(coding, "no secret here"), field);
    EXPECT_EQ(answer(clean), clean);
    client->send(request("GET /"));
    upstream->read_head();
    const std::string reply = answer(response(compressed(coding, "is " + kKey), field));
    EXPECT_EQ(decompressed(coding, reply.substr(reply.find("\r\n\r\n") + 4)), "is " + kStandIn);
    client->send(request("GET /"));
    upstream->read_head();
  }
}

TEST_F(Echo, WhatCannotBeInspectedIsWithheldOnlyWhereASecretHasGone) {
  ask("");
  const std::string unknown = response("opaque", "Content-Encoding: compress\r\n");
  EXPECT_EQ(answer(unknown), unknown);
  client->send(request("GET /", bearer()));
  upstream->read_head();
  EXPECT_THAT(answer(unknown), is_failure(502, "response_withheld"));
  ask();
  EXPECT_THAT(answer(response("opaque", "Content-Encoding: gzip\r\n")),
              is_failure(502, "response_withheld"));
}

}  // namespace
}  // namespace stashbase::proxy
