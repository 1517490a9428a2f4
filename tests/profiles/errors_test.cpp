#include <gmock/gmock.h>

#include <random>

#include "parsed.h"

namespace stashbase::profiles {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kRule = "[[network.a.rules]]\nendpoint = 'a.test'\naction = 'allow'\n";
constexpr std::string_view kSecret = "[secrets.KEY]\nhosts = ['a.test']\n";
constexpr std::string_view kSecretRule = "[[secrets.KEY.rules]]\neffect = 'allow'\n";

std::string operator+(std::string_view a, const char* b) { return std::string(a).append(b); }

TEST(Errors, AllComeInOnePassInFileOrderWithLineAndCaret) {
  EXPECT_EQ(
      error_of("egres_hosts = []\r\ndeny_hosts = [\"\u00e9\",\t1]  # why\r\n"),
      "p.toml has 3 errors\n\n"
      "p.toml:1:1: egres_hosts: unknown key. Did you mean egress_hosts?\n"
      "     1 | egres_hosts = []\n"
      "       | ^\n\n"
      "p.toml:2:15: deny_hosts: a host must be ASCII: write an international name as xn--...\n"
      "     2 | deny_hosts = [\"\u00e9\", 1]\n"
      "       |               ^\n\n"
      "p.toml:2:20: deny_hosts: expected a string. Write one value, in quotes.\n"
      "     2 | deny_hosts = [\"\u00e9\", 1]\n"
      "       |                    ^");
}

TEST(Errors, NameTheCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"egress_hosts = 'a.test'", "expected a list"},
      {"egress_hosts = ['']", "an empty string"},
      {"egress_hosts = ['https://a.test/v1']", "write the host alone, as in \"a.test\""},
      {"egress_hosts = [a.test]", "straight quotes"},
      {"file = \u201c.env\u201d", "straight quotes"},
      {"file = \".env\nx = 1", "not closed"},
      {R"(file = "C:\keys")", "backslash"},
      {"file = 'a'\nfile = 'b'", "2:8: not valid TOML: cannot redefine"},
      {"file = 'a'\rx = 1", "CR alone"},
      {"file\u00a0= 'a'", "no-break space"},
      {"file = '$HOME/.env'", "only ~/ is expanded"},
      {"file = '\xE9'", "Save the file as UTF-8"},
      {std::string("\xFF\xFE"
                   "f\0i\0",
                   6),
       "UTF-16"},
      {"[[network.rules]]\nendpoint = 'a.test'", "[[network.NAME.rules]]"},
      {"[network.a.rules]\nendpoint = 'a.test'", "double brackets"},
      {"[[network.a.rules]]\nendpoint = 'a.test'", "action is missing"},
      {"[[network.a.rules]]\naction = 'allow'", "endpoint is missing"},
      {kRule + "method = []", "an empty list matches nothing"},
      {kRule + "path = []", "an empty list matches nothing"},
      {kRule + "method = 'GET,POST'", "not an HTTP method"},
      {kRule + "paths = ['/a']", "Did you mean path?"},
      {kRule + "effect = 'deny'", "Did you mean action?"},
      {kRule + "deny_hosts = ['b.test']", "move it above the first [table]"},
      {"[secrets.KEY]", "can go nowhere"},
      {"[secrets.KEY]\nhosts = ['*']", "any host"},
      {"[secrets.'MY KEY']\nhosts = ['a.test']", "not a variable's name"},
      {"[secrets]\nproject = 'x'", "hosted service"},
      {kSecret + "env = 'https_proxy'", "cannot hold a placeholder"},
      {kSecret + "header = 'Host'", "cannot carry a secret"},
      {kSecret + "header = 'X-Key: {value}'", "a header's name alone"},
      {kSecret + "value_template = 'Bearer'", "exactly once"},
      {kSecret + R"(value_template = "{value}\r\nX: y")", "one line"},
      {kSecret + "placeholder = 'x'", "8 to 1024"},
      {kSecret + "optional = 'yes'", "true or false"},
      {kSecret + "[secrets.B]\nhosts = ['a.test']\nenv = 'KEY'",
       "the same variable as secrets.KEY"},
      {kSecret + "[secrets.B]\nhosts = ['a.test']\nfrom = 'KEY'", "the same source as secrets.KEY"},
      {kSecret +
           "placeholder = 'stand-in'\n[secrets.B]\nhosts = ['a.test']\nplaceholder = 'stand-in2'",
       "cannot be told from"},
      {kSecret + "[process]\nenv_allow = ['KEY']", "would hand the agent the value"},
      {kSecretRule + "hosts = []", "an empty list"},
      {kSecretRule + "hosts = ['a.test']\nmethods = ['*']", "no wildcard"},
      {"file = '*.env'", "takes no pattern"},
      {"[upstream.resolve]\n'a.test' = '127.0.0.1'", "a host and port"},
      {"[upstream.resolve]\n'a.test:443' = 'b.test'", "an IP address"},
      {"[upstream.resolve]\n'a.test:443' = '10.0.0.1'\n'A.test:443' = '10.0.0.2'", "listed twice"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(error_of(text), HasSubstr(cause)) << text;
}

TEST(Errors, AKeyThatIsNotHonouredIsNeverAccepted) {
  EXPECT_THAT(error_of("allow_hooks = ['a']"), HasSubstr("allow_hooks: not supported"));
  EXPECT_THAT(error_of("logins = ['a']"),
              HasSubstr("Choose from: aws, azure, claude, codex, gcloud, github, kubernetes."));
}

TEST(Errors, NeverShowWhatMayBeASecret) {
  const std::string places[] = {"%",
                                "KEY=%",
                                "KEY=\"%\"",
                                "KEY=\"%",
                                "export KEY='%'",
                                "KEY: %",
                                R"({"KEY": "%"})",
                                "%==",
                                "KEY=a=%",
                                "KEY=a,%=b",
                                "x = 1 # %",
                                "x = [\n'%',\n,]",
                                "x = ['%', '%' '%']",
                                "[secrets]\nKEY = '%'",
                                "file = 'a' KEY = '%'",
                                "egress_hosts = ['https://me:%@a.test']",
                                "egress_hosts = ['me:%@a.test']",
                                "egress_hosts = ['https://a.test/?key=%']",
                                "upstream.proxy = 'socks5://me:%@a.test'",
                                "config_env = { PATH = '%' }",
                                "secrets.A = { hosts = ['a.test'], 'value' = '%' }",
                                kSecret + "value = '%'",
                                kSecret + "from = '% '\nx = '%'",
                                kSecret + "value_template = 'Bearer %'",
                                kSecret + "header = 'X-Key: %'",
                                "process.env_allow = ['A=%']",
                                kRule + "path = '/a?token=%'"};
  for (const std::string secret : {"hunter", "tr0ub4dor", "8675309112233445566778899"}) {
    for (std::string text : places) {
      for (std::size_t at = 0; (at = text.find('%')) != std::string::npos;)
        text.replace(at, 1, secret);
      EXPECT_THAT(error_of(text), Not(HasSubstr(secret.substr(0, 4)))) << text;
    }
  }
  // Where names and hosts belong, a key is known by its looks.
  for (const std::string key : {"sk-live-abcdefgh", "Zx81Qp0aLm3", "qwertyuiopasdfghjklzxcvbnm"}) {
    EXPECT_THAT(error_of(key + " = 1"), Not(HasSubstr(key)));
    EXPECT_THAT(error_of("[secrets." + key + "]"), Not(HasSubstr(key)));
    EXPECT_THAT(error_of("egress_hosts = ['https://a.test/hooks/" + key + "']"),
                Not(HasSubstr(key)));
  }
}

TEST(Errors, ControlCharactersDoNotReachTheTerminal) {
  EXPECT_THAT(error_of("\"\\u001b[2J\" = 1\n"), Not(HasSubstr("\x1b")));
  EXPECT_THAT(error_of("file = '\x1b[2J'\n"), Not(HasSubstr("\x1b")));
}

TEST(Limits, RulesAndSecrets) {
  std::string hosts = "egress_hosts = [";
  for (std::size_t i = 0; i < kMaxRules; ++i) hosts += "'h" + std::to_string(i) + ".test',";
  EXPECT_EQ(parsed(hosts + "]").rules.egress_hosts.size(), kMaxRules);
  const std::string error = error_of(hosts + "'one.more']");
  EXPECT_THAT(error, HasSubstr("at most 20000 rules"));
  EXPECT_LT(error.size(), 500U);

  std::string secrets;
  for (std::size_t i = 0; i <= kMaxSecrets; ++i)
    secrets += "secrets.S" + std::to_string(i) + ".hosts = ['a.test']\n";
  EXPECT_THAT(error_of(secrets), HasSubstr("at most 256 secrets"));
}

TEST(Limits, DeepNestingAndFloodsOfErrors) {
  std::string dotted = "a";
  std::string unknown;
  for (int i = 0; i < 200'000; ++i) dotted += i % 2 == 0 ? ".a" : " . ','";
  for (int i = 0; i < 100; ++i) unknown += "k" + std::to_string(i) + " = 1\n";
  EXPECT_THAT(error_of(dotted + " = 1"), HasSubstr("more than 128 parts"));
  EXPECT_THAT(error_of("a = " + std::string(100'000, '[')), HasSubstr("depth"));
  EXPECT_THAT(error_of(unknown), HasSubstr("... and 80 more"));
}

TEST(Errors, ADamagedProfileLoadsOrIsReported) {
  const std::string whole = find_profile({}, test_folders()).text.substr(0, 1200);
  constexpr std::string_view kNoise = "\"'[]{}=,.#\n\\*: a1\xC3";
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 random(7);
  int reported = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string text = whole.substr(0, whole.rfind("\n\n"));
    for (int i = 0; i < 2; ++i) text[random() % text.size()] = kNoise[random() % kNoise.size()];
    try {
      parsed(text);
    } catch (const InvalidProfile& error) {
      EXPECT_THAT(error.what(), HasSubstr("^"));
      ++reported;
    }
  }
  EXPECT_GT(reported, 500);
}

}  // namespace
}  // namespace stashbase::profiles
