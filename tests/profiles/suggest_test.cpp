#include "profiles/suggest.h"

#include <algorithm>
#include <random>

#include "parsed.h"
#include "profiles/edit/edit.h"

namespace stashbase::profiles {
namespace {

// Follows the instructions as a user would. Each rule of these profiles is a paragraph, and each
// entry of deny_hosts a line.
std::string applied(std::string_view text, const std::vector<Change>& changes) {
  std::string result;
  bool removing = false;
  for (std::uint32_t number = 1; !text.empty(); ++number) {
    const std::string_view line = policy::take_until(text, '\n');
    bool removed = false;
    for (const Change& change : changes) {
      if (change.origin.line != number) continue;
      if (change.kind == Change::Kind::kInsertAbove) result += change.toml;
      if (change.kind == Change::Kind::kRemove) (line.starts_with('[') ? removing : removed) = true;
    }
    removing = removing && !line.empty();
    if (!removing && !removed) result.append(line).append("\n");
  }
  for (const Change& change : changes) {
    if (change.kind == Change::Kind::kAppend) result += change.toml;
  }
  return result;
}

class Generator {
 public:
  std::string profile() {
    std::string text = "deny_hosts = [\n";
    if (random_() % 5 == 0) text += "'" + host_pattern() + "',\n";
    text += "]\n";
    if (random_() % 3 == 0) text += "egress_hosts = ['" + host_pattern() + "']\n";
    for (auto rules = random_() % 5; rules > 0; --rules) {
      text += "\n[[network." + pick({"one", "two", "a-test"}) + ".rules]]\nendpoint = '" +
              host_pattern() + "'\n";
      text += "method = '" + pick({"*", "GET", "POST"}) + "'\npath = '" + path_pattern() + "'\n";
      text += "action = '" + pick({"allow", "deny"}) + "'\n";
    }
    for (const std::string name : {"A", "B"}) {
      text += "\n[secrets." + name + "]\n";
      const auto rules = random_() % 3;
      if (rules == 0) text += "hosts = ['" + host_pattern() + "']\n";
      for (auto i = rules; i > 0; --i) {
        text += "\n[[secrets." + name + ".rules]]\neffect = '" + pick({"allow", "deny"}) + "'\n";
        text += "hosts = ['" + host_pattern() + "']\npaths = ['" + path_pattern() + "']\n";
      }
    }
    return text + '\n';
  }

  policy::Request request(bool odd) {
    std::string path;
    for (auto parts = random_() % 4 + 1; parts > 0; --parts) {
      path +=
          '/' + (odd && random_() % 2 == 0 ? pick({"..", ".", "", "%2e%2e", "a%2fb", "a;x", "..;",
                                                   "a\\b", "%252e", "\"", "%3f", "\xC3\xA9", "*"})
                                           : pick({"a", "b"}));
    }
    const std::string host = pick({"a.test", "x.a.test", "b.test:8443", "[fd00::1]"});
    policy::Request request = request_to(pick({"GET", "POST"}), host, path);
    if (odd && random_() % 4 == 0) request.add_method("DELETE");
    for (const std::size_t secret : {0, 1}) {
      if (random_() % 3 == 0) request.secrets.push_back(secret);
    }
    request.other_credential = random_() % 4 == 0;
    return request;
  }

 private:
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[random_() % choices.size()];
  }
  std::string host_pattern() { return pick({"a.test", "*.a.test", "*.test", "b.test:443"}); }
  std::string path_pattern() { return pick({"*", "/a", "/a/*", "/*/b", "/b*"}); }

  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 random_{20};
};

TEST(Suggest, FollowingItAllowsTheRequest) {
  Generator generator;
  int denied = 0;
  for (int round = 0; round < 1500; ++round) {
    const std::string text = generator.profile();
    const policy::Request request = generator.request(true);
    const Profile before = parsed(text);
    const std::vector<Change> changes = suggest(before, request);
    ASSERT_EQ(changes.empty(), allows(before, request)) << request.path << '\n' << text;
    denied += changes.empty() ? 0 : 1;
    const std::string after = applied(text, changes);
    ASSERT_TRUE(allows(parsed(after), request)) << request.path << '\n' << after;
    if (round % 5 != 0) continue;
    const std::string edited = edit::apply_changes(text, "p.toml", changes);
    ASSERT_TRUE(allows(parsed(edited), request)) << request.path << '\n' << edited;
  }
  EXPECT_GT(denied, 1000);
}

TEST(Suggest, AnAdditionChangesNoOtherDecision) {
  Generator generator;
  int compared = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string text = generator.profile();
    const policy::Request request = generator.request(false);
    const Profile before = parsed(text);
    const std::vector<Change> changes = suggest(before, request);
    if (std::ranges::count(changes, Change::Kind::kRemove, &Change::kind) > 0) continue;
    const Profile after = parsed(round % 2 == 0 ? applied(text, changes)
                                                : edit::apply_changes(text, "p.toml", changes));
    for (int i = 0; i < 20; ++i) {
      const policy::Request other = generator.request(false);
      if (other.authority == request.authority && other.methods == request.methods &&
          other.path == request.path)
        continue;
      ASSERT_EQ(allows(before, other), allows(after, other)) << applied(text, changes);
      ++compared;
    }
  }
  EXPECT_GT(compared, 4000);
}

TEST(Suggest, ASecretsRequestOpensTheHostForThatSecretAlone) {
  const std::string text = "[secrets.KEY]\nhosts = ['old.test']\n";
  policy::Request request = request_to("POST", "new.test", "/v1");
  request.secrets = {0};
  const Profile after = parsed(applied(text, suggest(parsed(text), request)));
  EXPECT_TRUE(allows(after, "POST", "new.test", "/v1", "KEY"));
  EXPECT_TRUE(allows(after, "PUT", "old.test", "/", "KEY"));
  EXPECT_FALSE(allows(after, "POST", "new.test", "/v1"));
}

TEST(Suggest, OffersNoRuleWhereNoneHelps) {
  const Profile profile = parsed("[secrets.KEY]\nhosts = ['a.test']\n");
  EXPECT_TRUE(suggest(profile, request_to("*", "a.test", "/")).empty());
  policy::Request request = request_to("TRACE", "a.test", "/");
  request.secrets = {0};
  EXPECT_TRUE(suggest(profile, request).empty());
  request.methods = {"GET"};
  request.cleartext = true;
  EXPECT_EQ(suggest(profile, request).at(0).kind, Change::Kind::kUseHttps);
}

}  // namespace
}  // namespace stashbase::profiles
