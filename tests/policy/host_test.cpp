#include "policy/host.h"

#include <gmock/gmock.h>

#include "policy/text.h"

namespace stashbase::policy {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Authority, HasOneSpelling) {
  for (const auto& [text, expected] :
       std::vector<std::pair<std::string, std::string>>{{"API.Example.COM.", "api.example.com:443"},
                                                        {"a_b.test:08080", "a_b.test:8080"},
                                                        {"[0:0::1]:80", "[::1]:80"},
                                                        {"[::FFFF:7f00:1]", "127.0.0.1:443"},
                                                        {"10.0.0.1.", "10.0.0.1:443"}}) {
    EXPECT_EQ(parse_authority(text, 443).value_or(Authority{}).to_string(), expected);
  }
}

TEST(Authority, RefusesWhatResolversReadInSeveralWays) {
  for (const char* text :
       {"",          ".",          "a..b",       "a.b..",        "0x7f.1",         "2130706433",
        "127.1",     "0177.0.0.1", "0X7F000001", "a.test:",      "a.test:0",       "a.test:65536",
        "a.test:+1", "::1",        "[::1",       "[a.test]",     "[fe80::1%eth0]", "u@a.test",
        "a.test/x",  "a test",     "a%2etest",   "\xc3\xa9.test"}) {
    EXPECT_FALSE(parse_authority(text, 443)) << text;
  }
  EXPECT_FALSE(parse_authority(std::string("10.0.0.1\0x", 10), 443));
  EXPECT_FALSE(parse_authority(std::string(64, 'a') + ".test", 443));
}

TEST(Reach, ClassifiesAddresses) {
  const auto reach = [](const char* text) {
    return reach_of(parse_address(text).value_or(Address{}));
  };
  for (const char* text : {"127.9.9.9", "0.0.0.0", "169.254.169.254", "100.100.100.200", "::",
                           "::1", "fe80::1", "fd00:ec2::254", "64:ff9b::7f00:1", "2002:a9fe:1::"}) {
    EXPECT_EQ(reach(text), Reach::kLocal) << text;
  }
  for (const char* text : {"10.1.1.1", "172.31.0.1", "192.168.0.1", "100.64.0.1", "fd12::1"}) {
    EXPECT_EQ(reach(text), Reach::kPrivate) << text;
  }
  for (const char* text : {"172.32.0.1", "100.128.0.1", "203.0.113.7", "2001:db8::1"}) {
    EXPECT_EQ(reach(text), Reach::kPublic) << text;
  }
}

TEST(HostPattern, WildcardCoversAnyDepthButNotItsBase) {
  const auto pattern = HostPattern::parse(" *.X.test. ");
  EXPECT_TRUE(pattern.matches({"a.x.test", 1}));
  EXPECT_TRUE(pattern.matches({"a.b.x.test", 443}));
  EXPECT_FALSE(pattern.matches({"x.test", 443}));
  EXPECT_FALSE(pattern.matches({"ax.test", 443}));
  EXPECT_FALSE(HostPattern::parse("*:443").matches({"x.test", 80}));
}

TEST(HostPattern, ErrorsNameTheCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"https://API.x.test/v1", "as in \"api.x.test\""},
           {"a*.test", "whole first label"},
           {"a.test, b.test", "string of its own"},
           {"a.test:99999", "65535"}}) {
    EXPECT_THAT([pattern = text] { HostPattern::parse(pattern); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
  }
}

TEST(Printable, KeepsTextAndSpellsOutTheRest) {
  EXPECT_EQ(printable("caf\xc3\xa9 \xf0\x9f\x94\x91"), "caf\xc3\xa9 \xf0\x9f\x94\x91");
  EXPECT_EQ(printable("\x1b[2J\n\xc2\x9b\xff\xc0\xaf"), R"(\x1b[2J\x0a\xc2\x9b\xff\xc0\xaf)");
  EXPECT_EQ(printable("\xe2\x82"), R"(\xe2\x82)");
}

}  // namespace
}  // namespace stashbase::policy
