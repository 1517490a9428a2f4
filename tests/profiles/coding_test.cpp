#include "parsed.h"

namespace stashbase::profiles {
namespace {

Profile coding() { return load_profile({}, test_folders()); }

TEST(Coding, FetchesCodeAndPackages) {
  const Profile profile = coding();
  EXPECT_EQ(profile.source, Source::kBuiltIn);
  EXPECT_TRUE(allows(profile, "GET", "github.com", "/a/b.git/info/refs?service=git-upload-pack"));
  EXPECT_TRUE(allows(profile, "POST", "github.com", "/a/b.git/git-upload-pack"));
  EXPECT_TRUE(allows(profile, "POST", "github.com", "/a/b.git/git-upload-pack", "GH_TOKEN"));
  EXPECT_TRUE(allows(profile, "POST", "gitlab.com", "/a/group/b.git/git-upload-pack"));
  EXPECT_TRUE(allows(profile, "GET", "release-assets.githubusercontent.com", "/a"));
  EXPECT_TRUE(allows(profile, "GET", "registry.npmjs.org", "/@scope%2fname"));
  EXPECT_TRUE(allows(profile, "POST", "registry.npmjs.org", "/-/npm/v1/security/advisories/bulk"));
  EXPECT_TRUE(allows(profile, "GET", "api.anthropic.com", "/api/hello"));
  EXPECT_TRUE(allows(profile, "GET", "platform.claude.com", "/v1/oauth/hello"));
}

TEST(Coding, NeitherPushesNorPublishes) {
  const Profile profile = coding();
  for (const char* secret : {"", "GH_TOKEN", "GITHUB_TOKEN", "COPILOT_GITHUB_TOKEN"}) {
    EXPECT_FALSE(allows(profile, "POST", "github.com", "/a/b.git/git-receive-pack", secret));
    EXPECT_FALSE(allows(profile, "POST", "github.com", "/a/b.git/git-receive-pack;/git-upload-pack",
                        secret));
    EXPECT_FALSE(allows(profile, "POST", "api.github.com", "/gists", secret));
    EXPECT_FALSE(allows(profile, "POST", "api.github.com", "/graphql", secret));
    EXPECT_FALSE(allows(profile, "POST", "api.githubcopilot.com", "/mcp/", secret));
  }
  EXPECT_FALSE(
      allows(profile, "POST", "gitlab.com", "/api/v4/projects/1/repository/files/git-upload-pack"));
  EXPECT_FALSE(allows(profile, "PUT", "registry.npmjs.org", "/name"));
  EXPECT_FALSE(allows(profile, "PUT", "crates.io", "/api/v1/crates/new"));
  EXPECT_FALSE(allows(profile, "POST", "upload.pypi.org", "/legacy/"));
  EXPECT_FALSE(allows(profile, "POST", "rubygems.org", "/api/v1/gems"));
  EXPECT_FALSE(allows(profile, "GET", "storage.googleapis.com", "/any-bucket/a"));
}

TEST(Coding, EachKeyOpensItsOwnModelAlone) {
  const Profile profile = coding();
  EXPECT_TRUE(allows(profile, "GET", "api.openai.com", "/v1/responses", "CODEX_API_KEY"));
  EXPECT_TRUE(allows(profile, "POST", "api.anthropic.com", "/v1/messages", "ANTHROPIC_API_KEY"));
  EXPECT_TRUE(
      allows(profile, "POST", "api.individual.githubcopilot.com", "/chat/completions", "GH_TOKEN"));
  EXPECT_FALSE(allows(profile, "POST", "api.anthropic.com", "/v1/messages"));
  EXPECT_FALSE(allows(profile, "POST", "api.anthropic.com", "/v1/messages", "OPENAI_API_KEY"));
  EXPECT_FALSE(allows(profile, "GET", "github.com", "/", "OPENAI_API_KEY"));
  for (const Binding& secret : profile.secrets) EXPECT_TRUE(secret.optional) << secret.name;
}

}  // namespace
}  // namespace stashbase::profiles
