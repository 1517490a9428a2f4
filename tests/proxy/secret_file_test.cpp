#include <gmock/gmock.h>

#include <map>

#include "proxy/secrets/file.h"

namespace stashbase::proxy {
namespace {

using testing::HasSubstr;
using testing::Not;
using Values = std::map<std::string, std::string>;

Values values_of(std::string_view text, const char* file = ".env") {
  Values values;
  for (const auto& [name, secret] : parse_secret_file(text, file)) values[name] = secret.reveal();
  return values;
}

template <typename Read>
std::string failure_of(Read read) {
  try {
    read();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(SecretFile, DotenvAsPeopleWriteIt) {
  EXPECT_EQ(values_of(R"(# comment

export A=plain  # comment
  B = "two words" # comment
C='$literal \n "x"'
D="line\none \"q\" \\ \d"
E=a#b=c
F=
G= # nothing
export=1
export ALREADY_SET
H="first
second"
A2=old
A2=new)"),
            (Values{{"A", "plain"},
                    {"B", "two words"},
                    {"C", R"($literal \n "x")"},
                    {"D", "line\none \"q\" \\ \\d"},
                    {"E", "a#b=c"},
                    {"F", ""},
                    {"G", ""},
                    {"export", "1"},
                    {"H", "first\nsecond"},
                    {"A2", "new"}}));
}

TEST(SecretFile, EveryFormatAndLineEndGivesTheSameValues) {
  const Values expected = {{"KEY", "a: b\nc"}, {"PIN", "12.50"}, {"NONE", ""}};
  const std::pair<const char*, std::string> files[] = {
      {".env", "KEY=\"a: b\nc\"\nPIN=12.50\nNONE=\n"},
      {"keys.json", "{\n \"KEY\": \"a: b\\nc\",\n \"PIN\": 12.50, \"NONE\": null,\n}\n"},
      {"keys.YML", "# keys\nKEY: |-\n  a: b\n  c\nPIN: 12.50\nNONE:\n"},
  };
  for (const auto& [name, text] : files) {
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
      std::string saved = "\xEF\xBB\xBF";
      for (const char c : text) saved += c == '\n' ? std::string(line_end) : std::string(1, c);
      EXPECT_EQ(values_of(saved, name), expected) << name;
      EXPECT_EQ(values_of(saved, "secrets"), expected) << name;
    }
    EXPECT_EQ(values_of("\n", name), Values()) << name;
  }
}

TEST(SecretFile, ErrorsGiveLineAndCauseAndNoContent) {
  const std::array<std::string, 3> cases[] = {
      {".env", "A=1\nhunter2\n", ".env:2: expected NAME=value"},
      {".env", "A=1\n=hunter2\n", ".env:2: expected NAME=value"},
      {".env", "A='1\n2'\nB=\"hunter2\nC=3\n", ".env:3: the value's quote is never closed"},
      {".env", "A=\"hunter2\nB=\"hunter2\"\n", ".env:1: text follows the quote"},
      {".env", "A=\u201Chunter2\u201D", "curly quotes"},
      {".env",
       std::string("\xFF\xFE"
                   "A\0=\0",
                   6),
       "UTF-16"},
      {"k.json", "{\n\"A\": hunter2}", "k.json:2: not valid JSON"},
      {"k.json", "{\"A\": \"hunter2", "not valid JSON"},
      {"k.json", "{} \"hunter2\"", "not valid JSON"},
      {"k.json", "{\n\n\"A\": {\"hunter2\": 1}}", "k.json:3: a value is a list or an object"},
      {"k.json", "\"hunter2\"", "stands alone"},
      {"k.yaml", "A: 1\nB: \"hunter2\\h\"", "k.yaml:2: not valid YAML"},
      {"k.yaml", "A: *hunter2", "not valid YAML"},
      {"k.yaml", "A: !hunter2", "for a tag"},
      {"k.yaml", "A: 1\nhunter2: [1]", "k.yaml:2: a value is a list or a mapping"},
      {"k.yaml", "A=hunter2", "expected names with values"},
      {"k.yaml", std::string(100'000, '['), "not valid YAML"},
  };
  for (const auto& entry : cases) {
    const std::string failure = failure_of([&] { parse_secret_file(entry[1], entry[0]); });
    EXPECT_THAT(failure, HasSubstr(entry[2]));
    EXPECT_THAT(failure, Not(HasSubstr("hunter")));
  }
}

TEST(SecretFile, UnreadableAndEndlessFilesAreRefused) {
  EXPECT_THAT(failure_of([] { read_secret_file("/nonexistent/.env"); }),
              HasSubstr("/nonexistent/.env: No such file"));
  EXPECT_THAT(failure_of([] { read_secret_file("/"); }), HasSubstr("Is a directory"));
  EXPECT_THAT(failure_of([] { read_secret_file("/dev/zero"); }), HasSubstr("(1 MiB)"));
}

TEST(SecretFile, ReadsAPipe) {
  int ends[2];
  ASSERT_EQ(pipe(ends), 0);
  const std::string text = "A=" + std::string(10'000, 'x');
  ASSERT_EQ(write(ends[1], text.data(), text.size()), std::ssize(text));
  close(ends[1]);
  EXPECT_EQ(read_secret_file("/dev/fd/" + std::to_string(ends[0])).at("A").reveal(),
            text.substr(2));
  close(ends[0]);
}

}  // namespace
}  // namespace stashbase::proxy
