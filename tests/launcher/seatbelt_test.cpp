#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <random>

#include "launcher/seatbelt/profile.h"
#include "launcher/seatbelt/syntax.h"

namespace stashbase::seatbelt {
namespace {

namespace fs = std::filesystem;
using enum sandbox::Area::Kind;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::ThrowsMessage;

Surroundings mac() {
  return {.home = "/Users/me",
          .project = "/Users/me/shop",
          .runtime_folder = "/var/folders/ab/cd/T/run",
          .proxy_port = 49152};
}

sandbox::Launch usual_launch() {
  return {.files = {{"mask", "KEY=placeholder", {"/Users/me/shop/.env"}}},
          .areas = {{kReadWrite, "/Users/me/shop/"},
                    {kReadOnly, "/"},
                    {kEmpty, "/Users/me"},
                    {kReadOnly, "/Users/me/.nvm"},
                    {kPrivate, "/Users/me/.npm", "/Users/me/.cache/stashbase/shop/npm"},
                    {kReadOnly, "/Users/me/.cache/stashbase/other"},
                    {kPrivate, "/opt/cache", "/Users/me/.cache/stashbase/shop/opt"},
                    {kCopyOnWrite, "/opt/go"}},
          .hidden = {"/Users/me/.ssh", "/Users/me/.cache/stashbase", "/etc/krb5.keytab"},
          .read_only = {"/Users/me/shop/db/migrations"},
          .reserved = {"/Users/me/shop/.git/hooks"}};
}

// UPDATE_GOLDEN=1 writes the file anew.
void expect_golden(const std::string& text, const char* name) {
  const fs::path file = fs::path(GOLDEN_FOLDER) / name;
  if (std::getenv("UPDATE_GOLDEN") != nullptr) std::ofstream(file) << text;
  std::ifstream stream(file);
  EXPECT_EQ(text, std::string(std::istreambuf_iterator<char>(stream), {}));
}

std::string with_layer(const std::string& text) {
  Surroundings surroundings = mac();
  surroundings.layers = {{"mine.sb", text}};
  return compile({}, surroundings).text;
}

TEST(Seatbelt, CompilesAUsualLaunch) {
  Surroundings surroundings = mac();
  surroundings.loopback_ports = {5432};
  surroundings.published_ports = {3000};
  surroundings.denied_programs = {"/usr/bin/ssh"};
  surroundings.layers = {{"mine.sb", R"((deny file-read* (subpath "~/shop/keys")))"}};
  const Profile profile = compile(usual_launch(), surroundings);
  expect_golden(profile.text, "usual.sb");
  EXPECT_THAT(profile.closed, ElementsAre("/opt/cache", "/Users/me/shop/.env"));
  EXPECT_THAT(profile.frozen, ElementsAre("/opt/go"));
}

TEST(Seatbelt, CompilesAnAppLaunch) {
  Surroundings surroundings = mac();
  surroundings.app = "com.example.editor";
  expect_golden(
      compile({.areas = {{kEmpty, "/Users/me"}, {kReadWrite, "/Users/me/Library"}}}, surroundings)
          .text,
      "app.sb");
}

TEST(Seatbelt, AllowsNothingAfterTheDenies) {
  const std::string text = compile(usual_launch(), mac()).text;
  EXPECT_LT(text.rfind("(allow "), text.find("\"/Users/me/.ssh\""));
}

TEST(Seatbelt, DeniesALinkAndWhatItLeadsTo) {
  Surroundings surroundings = mac();
  surroundings.resolve = [](const fs::path& path) {
    return path == "/a/link" ? fs::path("/tmp/target") : path;
  };
  const std::string text = compile({.hidden = {"/a/link"}}, surroundings).text;
  EXPECT_THAT(text, HasSubstr(R"((subpath "/a/link"))"));
  EXPECT_THAT(text, HasSubstr(R"((subpath "/private/tmp/target"))"));
}

TEST(Seatbelt, KnowsTheSystemsLinks) {
  EXPECT_EQ(unaliased("/var/db/../log/"), "/private/var/log");
  EXPECT_EQ(unaliased("/System/Volumes/Data/Users/me"), "/Users/me");
  EXPECT_EQ(unaliased("/variable"), "/variable");
  EXPECT_EQ(unaliased("/"), "/");
}

TEST(Seatbelt, AnyNameStaysOneString) {
  const auto rules_for = [](const std::string& name) {
    return read_forms(compile({.read_only = {"/x" + name}}, mac()).text);
  };
  const std::size_t usual = rules_for("").size();
  constexpr std::string_view kBytes = "\"\\\n\r\t();#| a\x1b\xff";
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::string name;
    for (int i = 0; i < 8; ++i) name += kBytes[random() % kBytes.size()];
    const std::vector<Form> rules = rules_for(name);
    ASSERT_EQ(rules.size(), usual);
    EXPECT_TRUE(std::ranges::any_of(rules, [&](const Form& rule) {
      const Form& filter = rule.items.back();
      return filter.head() == "subpath" && filter.items.back().text == "/x" + name;
    }));
  }
  EXPECT_EQ(string_literal("a\"\\\n"), R"("a\"\\\n")");
  EXPECT_THROW(string_literal(std::string_view("a\0b", 3)), std::runtime_error);
}

TEST(SeatbeltLayer, IsWrittenAnew) {
  EXPECT_THAT(with_layer("\xEF\xBB\xBF(version 1)\r\n;; (allow default)\r\n\r\n"
                         " ( deny\tfile-write-data (subpath \"/tmp/x/\") (regex #\"\\.pem$\")\r\n"
                         "(literal (string-append (param \"PROJECT\") \"/a\")))"),
              EndsWith(R"((deny file-write-data (subpath "/private/tmp/x") (regex "\\.pem$") )"
                       "(literal \"/Users/me/shop/a\"))\n"));
}

TEST(SeatbeltLayer, ADenyOfAFamilyNamesItsAllowedMembers) {
  EXPECT_THAT(with_layer("(deny network*)"),
              EndsWith("(deny network* network-bind network-inbound network-outbound)\n"));
}

TEST(SeatbeltLayer, OnlyRestricts) {
  const std::pair<std::string, const char*> cases[] = {
      {"\n(allow default)", "mine.sb:2: a layer only restricts"},
      {"(import \"system.sb\")", "only restricts"},
      {"(define deny allow)", "only restricts"},
      {"(deny)", "only restricts"},
      {"(deny file-read* (allow default))", "`allow` is no filter"},
      {"(deny file-read* (require-any ((lambda () 1))))", "is no filter"},
      {"(deny process-exec (with no-sandbox))", "`with` is no filter"},
      {"(deny file-read* (subpath (allow default)))", "expected a string"},
      {"(deny file-read* (subpath \"keys\"))", "would match nothing"},
      {"(deny file-read* \"/keys\")", "needs a filter"},
      {"(deny file-read* (subpath \"/a\\x22\"))", "unknown escape"},
      {"(deny file-read*\n(subpath \"/a))", "mine.sb:2: this string is not closed"},
      {"(deny file-read*\n", "mine.sb:1: this `(` is never closed"},
      {"(deny file-read*))", "unexpected `)`"},
      {"#| |#", "unexpected `#`"},
      {std::string(100'000, '('), "nested over 32 deep"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT([&] { with_layer(each.first); },
                ThrowsMessage<std::runtime_error>(HasSubstr(each.second)));
  }
}

}  // namespace
}  // namespace stashbase::seatbelt
