#include "proxy/secrets/credentials.h"

#include <gmock/gmock.h>

#include "proxy/secrets/base64.h"

namespace stashbase::proxy {
namespace {

// The header as it would be sent, and "+other" if it holds a credential that is not ours.
std::string swapped(std::string_view name, const std::string& value) {
  std::vector<BoundSecret> secrets;
  secrets.push_back({"A", 0, "placeholder_a", "", "", Secret("real-a")});
  secrets.push_back({"B", 1, "placeholder_b", "x-custom", "", Secret("real-b")});
  secrets.push_back({"C", 2, "placeholder_c", "authorization", "Key a_long_account_name:{value}",
                     Secret("real-c")});
  Credentials credentials(std::move(secrets));
  Head head;
  Fields& fields = head.fields;
  fields.add(name, value);
  policy::Request request;
  std::vector<Credentials::Place> places;
  credentials.find(head, request, places);
  credentials.inject(head, places);
  EXPECT_EQ(request.secrets.empty(), fields[0].value == value);
  return std::string(fields[0].value) + (request.other_credential ? " +other" : "");
}

std::string basic(const std::string& credentials) { return "Basic " + to_base64(credentials); }

TEST(Credentials, SwapsInTheUsualForms) {
  EXPECT_EQ(swapped("Authorization", "Bearer placeholder_a"), "Bearer real-a");
  EXPECT_EQ(swapped("AUTHORIZATION", "token placeholder_a"), "token real-a");
  EXPECT_EQ(swapped("X-Api-Key", "placeholder_a"), "real-a");
  EXPECT_EQ(swapped("Authorization", "Token token=\"placeholder_a\""), "Token token=\"real-a\"");
}

TEST(Credentials, SwapsInsideBasic) {
  EXPECT_EQ(swapped("Authorization", basic("someone@a-long-domain.test:placeholder_a")),
            basic("someone@a-long-domain.test:real-a"));
  EXPECT_EQ(swapped("Authorization", basic("placeholder_a:")), basic("real-a:"));
  EXPECT_EQ(swapped("Authorization", basic("placeholder_a:x-oauth-basic")),
            basic("real-a:x-oauth-basic"));
  EXPECT_EQ(swapped("Authorization", "Basic placeholder_a"), "Basic real-a");
}

TEST(Credentials, APlaceholderIsPlainTextAnywhereElse) {
  EXPECT_EQ(swapped("User-Agent", "placeholder_a"), "placeholder_a");
  EXPECT_EQ(swapped("Cookie", "k=placeholder_a"), "k=placeholder_a");
  EXPECT_EQ(swapped("X-Custom", "placeholder_a"), "placeholder_a +other");
  EXPECT_EQ(swapped("Authorization", "Bearer placeholder_b"), "Bearer placeholder_b +other");
}

TEST(Credentials, HonoursASecretsHeaderAndTemplate) {
  EXPECT_EQ(swapped("x-custom", "placeholder_b"), "real-b");
  EXPECT_EQ(swapped("Authorization", "Key a_long_account_name:placeholder_c"),
            "Key a_long_account_name:real-c");
  EXPECT_EQ(swapped("Authorization", "Bearer placeholder_c"), "Bearer placeholder_c +other");
}

TEST(Credentials, NoticesAnotherCredentialBesideAPlaceholder) {
  const std::string theirs = "someone_elses_key_0123456789";
  EXPECT_EQ(swapped("Authorization", "Bearer " + theirs), "Bearer " + theirs + " +other");
  EXPECT_EQ(swapped("Authorization", "Bearer " + theirs + " placeholder_a"),
            "Bearer " + theirs + " real-a +other");
  EXPECT_EQ(swapped("Authorization", basic("placeholder_a:" + theirs)),
            basic("real-a:" + theirs) + " +other");
  EXPECT_EQ(swapped("X-Api-Key", ""), "");
}

TEST(Credentials, AValueThatWouldBreakAHeaderIsRefused) {
  EXPECT_EQ(header_problem(Secret("a\r\nX: y")), "holds a line break");
  EXPECT_EQ(header_problem(Secret(std::string("a\0b", 3))), "holds a control character");
  EXPECT_EQ(header_problem(Secret("a b")), "");
}

}  // namespace
}  // namespace stashbase::proxy
