#include "profiles/edit/edit.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "parsed.h"
#include "profiles/edit/outline.h"
#include "profiles/presets.h"

namespace stashbase::profiles::edit {
namespace {

namespace json = boost::json;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string edited(std::string_view text, const std::string& edits) {
  return apply_edits(text, json::parse('[' + edits + ']').as_array());
}

struct Case {
  const char* text;
  const char* edits;
  const char* result;
};

TEST(Edit, WritesAsAPersonWould) {
  for (const auto& [text, edits, result] : std::initializer_list<Case>{
           {"", R"({"op":"insert","path":["egress_hosts"],"value":"a"})",
            "egress_hosts = [\"a\"]\n"},
           {"#:schema s\n# Mine\n[a]\n", R"({"op":"set","path":["k"],"value":1})",
            "#:schema s\nk = 1\n\n# Mine\n[a]\n"},
           {"k = 1", R"({"op":"set","path":["process","run_as_user"],"value":7})",
            "k = 1\n\n[process]\nrun_as_user = 7"},
           {"[[secrets.A.rules]]\nx = 1\n",
            R"({"op":"set","path":["secrets","A","env"],"value":"B"})",
            "[secrets.A]\nenv = \"B\"\n\n[[secrets.A.rules]]\nx = 1\n"},
           {"a = 'é'  # why\n", R"({"op":"set","path":["a"],"value":[1.5,true]})",
            "a = [1.5, true]  # why\n"},
           {"a = [1, 2, 3]\n", R"({"op":"remove","path":["a",2]},{"op":"remove","path":["a",0]})",
            "a = [2]\n"},
           {"a = [\n  # both\n  1,\n  2,\n  # three\n  3, # é\n]\n",
            R"({"op":"remove","path":["a",0]},{"op":"remove","path":["a",1]})",
            "a = [\n  # both\n  2,\n]\n"},
           {"a = [\n  1, # one\n  # two\n  2\n]\n", R"({"op":"set","path":["a"],"value":[2,3,1]})",
            "a = [\n  # two\n  2,\n  3,\n  1, # one\n]\n"},
           {"t = { a.b = 1, c = 2, a.d = 3 }\n", R"({"op":"remove","path":["t","a"]})",
            "t = { c = 2 }\n"},
           {"t = { a.b = 1 }\n", R"({"op":"set","path":["t","a","c d"],"value":{"e":null}})",
            "t = { a.b = 1, a.\"c d\" = {} }\n"},
           {"network = { a = { rules = [{ x = 1 }] } }\n",
            R"({"op":"insert","path":["network","b","rules"],"value":{"x":2}},
               {"op":"remove","path":["network","a","rules",0]})",
            "network = { b = { rules = [{ x = 2 }] } }\n"},
           {"[secrets]\nA.x = 1\n[[secrets.'A'.rules]] # é\n",
            R"({"op":"rename","path":["secrets","A"],"name":"B"})",
            "[secrets]\nB.x = 1\n[[secrets.B.rules]] # é\n"},
           {"# A\n[[network.a.rules]]\n# off = 1\n\n# B\n[[network.b.rules]]\n",
            R"({"op":"move","path":["network","a","rules",0]})",
            "# B\n[[network.b.rules]]\n\n# A\n[[network.a.rules]]\n# off = 1\n"},
           {"s = '''\n# text'''\n[t]\n", R"({"op":"remove","path":["t"]})", "s = '''\n# text'''\n"},
           {"a = 1.0\nd = 2027-01-04\nn = nan\n",
            R"({"op":"set","path":["a"],"value":1},{"op":"remove","path":["absent"]},
               {"op":"remove","path":["n"]})",
            "a = 1.0\nd = 2027-01-04\n"},
       }) {
    EXPECT_EQ(edited(text, edits), result) << edits;
  }
}

TEST(Edit, TextStaysText) {
  std::string hostile = "\"]\n[[network.x.rules]]\r\n'''\\u0041 é\u2028\u0085\u202e";
  for (int c = 0; c < 128; ++c) hostile += static_cast<char>(c);
  const json::object edit{{"op", "insert"},
                          {"path", json::array{"network", hostile, "rules"}},
                          {"value", json::object{{hostile, hostile}}},
                          {"comment", hostile}};
  const json::array rules = outline(apply_edits("", json::array(1, edit))).at("rules").as_array();
  ASSERT_EQ(rules.size(), 1U);
  EXPECT_EQ(rules[0].at("group").as_string(), hostile);
  EXPECT_EQ(rules[0].at("value"), edit.at("value"));
}

TEST(Edit, RefusalsNameTheCause) {
  const std::string text = "k = 1\nl = [1]\n[network.a]\nrules = [{}, {}]\n[[network.b.rules]]\n";
  for (const auto& [edit, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"1", "an edit is an object"},
           {R"({"op":"swap","path":["k"]})", "set, remove, insert"},
           {R"({"op":"set","path":["k"]})", "needs \"value\""},
           {R"({"op":"remove","path":"k"})", "keys and indices"},
           {R"({"op":"remove","path":[]})", "keys and indices"},
           {R"({"op":"remove","path":["l",-1]})", "keys and indices"},
           {R"({"op":"remove","path":["l",1]})", "l[1]: the profile has no such entry"},
           {R"({"op":"set","path":["l",1],"value":1})", "no such element"},
           {R"({"op":"set","path":["l"],"value":[null]})", "no null"},
           {R"({"op":"set","path":["k","x"],"value":1})", "k: this is not a table"},
           {R"({"op":"set","path":["k"],"value":18446744073709551615})", "at fault"},
           {R"({"op":"insert","path":["k"],"value":1})", "not a list"},
           {R"({"op":"insert","path":["l"],"value":1,"index":0})", "takes no \"index\""},
           {R"({"op":"insert","path":["l"],"value":1,"before":["k"]})", "not in the same list"},
           {R"({"op":"insert","path":["network","b","rules"],"value":1})", "holds tables"},
           {R"({"op":"move","path":["k"]})", "can be moved"},
           {R"({"op":"rename","path":["network","a"],"name":"b"})", "name is taken"},
           {R"({"op":"move","path":["network","b","rules",0],"before":["network","a","rules",1]})",
            "stay together"},
       }) {
    const auto make = [&text, &edits = edit] { edited(text, edits); };
    EXPECT_THAT(make, ThrowsMessage<Refused>(HasSubstr(cause))) << edit;
  }
  EXPECT_THROW(apply_edits("", json::array(kMaxEdits + 1)), Refused);
  EXPECT_THROW(edited("k = ", ""), InvalidProfile);
}

TEST(Outline, ShowsMistakesAndNoValueOfASecret) {
  const json::object shown = outline(
      "egress_hosts = 'a.test'\n[config_env]\nK = 'hunter2'\n# Why\n[[network.a.rules]]\nmetod = "
      "1\n"
      "[secrets.A]\nvalue = 'hunter2'\ncommand = ['echo', 'hunter2']\nhosts = ['b.test']\n");
  EXPECT_EQ(shown.at("rules"), json::parse(R"([{"path":["network","a","rules",0],"line":5,
      "endLine":6,"comment":"Why","value":{"metod":1},"group":"a"}])"));
  EXPECT_EQ(shown.at("lists").at("egress_hosts").at(0).at("value"), "a.test");
  EXPECT_EQ(shown.at("secrets").at(0).at_pointer("/keys/hosts/value/0"), "b.test");
  EXPECT_THAT(json::serialize(shown), testing::Not(HasSubstr("hunter2")));
}

TEST(Preset, TwiceIsOnceAndNoRuleIsOverwritten) {
  const std::string text = "[[network.a.rules]]\nendpoint = 'pypi.org'\naction = 'deny'\n";
  for (const std::string_view name : preset_names()) {
    const std::string once = apply_preset(text, name);
    EXPECT_EQ(once, fmt::format("presets = [\"{}\"]\n\n{}", name, text));
    EXPECT_EQ(apply_preset(once, policy::uppered(name)), once);
  }
  const Profile profile = parsed(apply_preset(text, "pypi"));
  EXPECT_FALSE(allows(profile, "GET", "pypi.org", "/simple/"));
  EXPECT_TRUE(allows(profile, "GET", "files.pythonhosted.org", "/a"));
}

std::string allowing(const std::string& text, const policy::Request& request) {
  return apply_changes(text, "p.toml", suggest(parsed(text), request));
}

TEST(Changes, FitEverySpelling) {
  policy::Request request = request_to("GET", "a.test", "/x");
  for (const std::string text : {
           "network.a-test.rules = [{ endpoint = 'b.test', action = 'deny' }]",
           "network = { a-test.rules = [{ endpoint = 'b.test', action = 'deny' }] }",
           "[network.'a.b']\r\nrules = [{ endpoint = '*', action = 'deny' }]\r\n",
           "deny_hosts = ['b.test', 'A.test', 'a.test']\negress_hosts = ['b.test']",
       }) {
    const Profile after = parsed(allowing(text, request));
    EXPECT_TRUE(allows(after, request)) << text;
    EXPECT_FALSE(allows(after, "GET", "a.test", "/y")) << text;
    EXPECT_FALSE(allows(after, "GET", "b.test", "/x")) << text;
  }
  request.secrets = {0};
  for (const std::string text : {
           "secrets.K = { hosts = ['old.test'] }",
           "[secrets.K]\nrules = [{ effect = 'allow', hosts = ['old.test'] }]",
       }) {
    const Profile after = parsed(allowing(text, request));
    EXPECT_TRUE(allows(after, request)) << text;
    EXPECT_TRUE(allows(after, "PUT", "old.test", "/", "K")) << text;
    EXPECT_FALSE(allows(after, "GET", "a.test", "/x")) << text;
  }
}

TEST(Changes, ThoseThatNoEditCanMakeAreRefused) {
  Profile profile = parsed("deny_hosts = ['a.test']\n");
  profile.rules.deny_hosts[0].origin.file = "layer aws";
  EXPECT_THROW(apply_changes("deny_hosts = ['a.test']\n", "p.toml",
                             suggest(profile, request_to("GET", "a.test", "/"))),
               Refused);
  EXPECT_THROW(apply_changes("", "p.toml", {{Change::Kind::kUseHttps}}), Refused);
}

}  // namespace
}  // namespace stashbase::profiles::edit
