#include <gmock/gmock.h>

#include "parsed.h"

namespace stashbase::profiles {
namespace {

using testing::ElementsAre;
using testing::MatchesRegex;

std::vector<std::string> texts_of(const std::vector<policy::Rule>& rules) {
  std::vector<std::string> texts;
  texts.reserve(rules.size());
  for (const policy::Rule& rule : rules)
    texts.push_back(rule.to_string() + " @ " + rule.origin.to_string());
  return texts;
}

TEST(Parse, AnEmptyProfileIsClosed) {
  const Profile profile = parsed("");
  EXPECT_FALSE(allows(profile, "GET", "a.test", "/"));
  EXPECT_EQ(profile.fingerprint,
            "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
}

TEST(Parse, ReadsEveryKey) {
  const Profile profile = parsed(R"(
file = ".env.agent"
egress_hosts = ["a.test",
                "*.b.test:8443"]
deny_hosts = ["x.b.test"]
[secrets.KEY]
from = "stored.key"
env = "API_KEY"
placeholder = "**STASHBASE_KEY**"
header = "X-Key"
value_template = "Key {secret}"
optional = true
hosts = ["api.test"]
[process]
env_allow = ["NPM_TOKEN"]
[filesystem]
read_only = ["~/data/", "../sibling", "/srv"]
[upstream]
ca_files = ["corp.pem"]
resolve = { "API.test:443" = "127.0.0.1:8443", "b.test:80" = "[::1]" }
)");
  EXPECT_EQ(profile.secret_file, "/project/.env.agent");
  EXPECT_THAT(texts_of(profile.rules.egress_hosts),
              ElementsAre("allow * a.test * @ egress_hosts (p.toml:3)",
                          "allow * *.b.test:8443 * @ egress_hosts (p.toml:4)"));
  EXPECT_THAT(texts_of(profile.rules.deny_hosts),
              ElementsAre("deny * x.b.test * @ deny_hosts (p.toml:5)"));
  const Binding& key = profile.secrets.at(0);
  EXPECT_EQ(key.from, "stored.key");
  EXPECT_EQ(key.env, "API_KEY");
  EXPECT_EQ(key.placeholder, "**STASHBASE_KEY**");
  EXPECT_EQ(key.header, "x-key");
  EXPECT_EQ(key.value_template, "Key {value}");
  EXPECT_TRUE(key.optional);
  EXPECT_THAT(profile.env_allow, ElementsAre("NPM_TOKEN"));
  std::vector<std::string> files;
  files.reserve(profile.files.size());
  for (const auto& rule : profile.files) files.push_back(rule.pattern.to_string());
  EXPECT_THAT(files, ElementsAre("/home/user/data", "/sibling", "/srv"));
  EXPECT_THAT(profile.upstream.ca_files, ElementsAre("/project/corp.pem"));
  EXPECT_EQ(profile.upstream.resolve.at(0).from.to_string(), "api.test:443");
  EXPECT_EQ(profile.upstream.resolve.at(1).to.to_string(), "[::1]:80");
}

TEST(Parse, NetworkRulesKeepFileOrderAcrossGroups) {
  const Profile profile = parsed(R"([[network.z.rules]]
endpoint = "a.test"
path = "/one"
action = "allow"
[[network.a.rules]]
endpoint = "a.test"
action = "deny"
[[network.z.rules]]
endpoint = "a.test"
method = ["GET", "*"]
action = "allow"
)");
  EXPECT_THAT(texts_of(profile.rules.network),
              ElementsAre("allow * a.test /one @ network.z.rules[0] (p.toml:1)",
                          "deny * a.test * @ network.a.rules[0] (p.toml:5)",
                          "allow * a.test * @ network.z.rules[1] (p.toml:8)"));
}

TEST(Parse, AFileAsPeopleSaveItEqualsTheCleanOne) {
  const Profile clean = parsed(
      "[[network.a.rules]]\nendpoint = \"api.test\"\nmethod = \"GET\"\npath = \"/v1\"\naction = "
      "\"allow\"\n");
  const Profile saved = parsed(
      "\xEF\xBB\xBF[[network.a.rules]] \r\n\tendpoint = ' API.Test. '\r\nmethod = [\"get "
      "\"]\r\npath = \"/v1/\"\r\naction = \"Allow\"");
  EXPECT_EQ(texts_of(saved.rules.network), texts_of(clean.rules.network));
}

TEST(Parse, AStashbaseProfileAllowsNoMoreThanItDidThere) {
  const Profile profile = parsed(R"(
file = ".env"
egress_hosts = ["open.test"]
[secrets.TOKEN]
hosts = ["ignored.test"]
[[secrets.TOKEN.rules]]
effect = "allow"
hosts = ["*.api.test"]
methods = ["get", "DELETE"]
paths = ["/v1/*"]
[[secrets.TOKEN.rules]]
effect = "deny"
hosts = ["eu.api.test"]
methods = ["DELETE"]
paths = ["*"]
)");
  EXPECT_TRUE(allows(profile, "GET", "eu.api.test", "/v1/a", "TOKEN"));
  EXPECT_FALSE(allows(profile, "DELETE", "eu.api.test", "/v1/a", "TOKEN"));
  EXPECT_FALSE(allows(profile, "GET", "eu.api.test", "/v1/", "TOKEN"));
  EXPECT_FALSE(allows(profile, "GET", "api.test", "/v1/a", "TOKEN"));
  EXPECT_FALSE(allows(profile, "GET", "eu.api.test", "/v1/a"));
  EXPECT_FALSE(allows(profile, "GET", "ignored.test", "/", "TOKEN"));
  EXPECT_FALSE(allows(profile, "GET", "open.test", "/", "TOKEN"));
}

TEST(Parse, PatternsMatchNoMoreThanInStashbase) {
  const Profile profile = parsed(R"(
egress_hosts = ["*"]
deny_hosts = ["Closed.API.test."]
secrets.TOKEN.rules = [
  { effect = "allow", hosts = ["*.api.test", "192.0.2.1"], methods = ["get"], paths = ["/v1/*", "/one/"] },
  { effect = "deny", hosts = ["*.api.test"], methods = ["GET"], paths = ['/v1//x/..%2Fadmin\*'] },
]
)");
  const auto gets = [&](std::string_view host, std::string_view path) {
    return allows(profile, "GET", host, path, "TOKEN");
  };
  for (const char* host : {"a.api.test", "A.B.API.test.", "192.0.2.1"}) {
    EXPECT_TRUE(gets(host, "/v1/a/b?c=/d")) << host;
  }
  for (const char* host : {"api.test", "xapi.test", "a.api.test.example", "closed.api.test"}) {
    EXPECT_FALSE(gets(host, "/v1/a")) << host;
  }
  for (const char* path : {"/one", "/one/", "//one"}) EXPECT_TRUE(gets("a.api.test", path)) << path;
  for (const char* path :
       {"/v1", "/v1/", "/v1//", "/V1/a", "/x/v1/a", "/one/more", "/x?/v1/a", "/v1/../x", "/v1/a/..",
        "/v1/%2e%2E/x", "/v1/..%2fx", "/v1/..%5Cx", "/v1/..\\x", "/v1/%2f", "/v1/admin/a",
        "/v1//admin/a", "/v1/./admin/a", "/v1/admin%2fa", "/v1/b/../admin/a"}) {
    EXPECT_FALSE(gets("a.api.test", path)) << path;
  }
  EXPECT_FALSE(allows(profile, "HEAD", "a.api.test", "/v1/a", "TOKEN"));
  EXPECT_FALSE(allows(profile, "GET", "closed.api.test", "/"));
  EXPECT_TRUE(allows(profile, "GET", "other.test", "/"));
}

TEST(Parse, ATemplateAloneMeansTheAuthorizationHeader) {
  const Profile profile = parsed("[secrets.A]\nhosts = ['a.test']\nvalue_template = 'Bot {value}'");
  EXPECT_EQ(profile.secrets.at(0).header, "authorization");
}

TEST(Placeholder, BeginsAsClientsExpectAndDependsOnNamesAlone) {
  const Profile profile = parsed(R"(
secrets.ANTHROPIC_API_KEY.hosts = ["a.test"]
secrets.work = { env = "GH_TOKEN", from = "hf_read_token", hosts = ["a.test"] }
secrets.OTHER.hosts = ["a.test"]
)");
  EXPECT_THAT(profile.secrets.at(0).placeholder, MatchesRegex("sk-ant-api03-[a-z_]+[0-9a-f]{32}"));
  EXPECT_THAT(profile.secrets.at(1).placeholder, MatchesRegex("github_pat_[a-z_]+[0-9a-f]{32}"));
  // Agents remember it from run to run, so a new release must not change it.
  EXPECT_EQ(profile.secrets.at(2).placeholder,
            "stashbase_placeholder_3536605cc882880a46b2456fd5e19ce2");
}

}  // namespace
}  // namespace stashbase::profiles
