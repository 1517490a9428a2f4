#include <fmt/core.h>
#include <gmock/gmock.h>

#include <fstream>
#include <random>

#include "proxy/audit/reader.h"

namespace stashbase::proxy::audit {
namespace {

using testing::ElementsAre;
using Lines = std::vector<std::string>;

class AuditReader : public testing::Test {
 protected:
  AuditReader() { std::filesystem::create_directory(folder_); }
  ~AuditReader() override { std::filesystem::remove_all(folder_); }

  static std::string event(int time, std::string_view action = "allowed", std::size_t padding = 0) {
    return fmt::format(
        R"({{"v":1,"timestamp":"2030-01-31T09:30:{:06.3f}Z","action":"{}","path":"/{}"}})",
        time / 1000.0, action, std::string(padding, 'a'));
  }
  void append(std::string_view session, std::string_view text) const {
    std::ofstream(folder_ / fmt::format("agent-{}.jsonl", session), std::ios::app) << text;
  }
  Lines read(const Query& query) {
    Lines lines;
    damaged_ = read_events(folder_, query,
                           [&](const LoggedEvent& found) { lines.emplace_back(found.line()); });
    return lines;
  }

  std::filesystem::path folder_ = testing::TempDir() + "audit-reader-" + std::to_string(getpid());
  std::size_t damaged_ = 0;
};

TEST_F(AuditReader, MergesRunsByTimeAndKeepsTheLatest) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 random(3);
  Lines all;
  Lines denials;
  for (int time = 0; time < 2000; ++time) {
    const bool denied = random() % 10 == 0;
    all.push_back(
        event(time, denied ? "denied" : "allowed", random() % 200 == 0 ? 200'000 : random() % 900));
    if (denied) denials.push_back(all.back());
    append(std::to_string(random() % 5 + time / 500), all.back() + '\n');
  }
  EXPECT_TRUE(read({}) == all);
  const auto is_denial = [](const LoggedEvent& found) { return found.text("action") == "denied"; };
  for (const std::ptrdiff_t limit : {1, 2, 50, 150}) {
    EXPECT_TRUE(read({.limit = limit}) == Lines(all.end() - limit, all.end())) << limit;
    EXPECT_TRUE(read({.wanted = is_denial, .limit = limit}) ==
                Lines(denials.end() - limit, denials.end()))
        << limit;
  }
  EXPECT_TRUE(read({.limit = 5000}) == all);
  EXPECT_EQ(latest_event(folder_, {.wanted = is_denial}), denials.back());
}

TEST_F(AuditReader, ALastLineTornAnywhereIsNotThereYet) {
  append("a", event(1) + '\n');
  for (const char c : event(2)) {
    append("a", {&c, 1});
    ASSERT_THAT(read({}), ElementsAre(event(1)));
    ASSERT_THAT(read({.limit = 1}), ElementsAre(event(1)));
    ASSERT_EQ(damaged_, 0U);
  }
  append("a", "\n");
  EXPECT_THAT(read({.limit = 1}), ElementsAre(event(2)));
}

TEST_F(AuditReader, DamagedLinesArePassedOverAndCounted) {
  append("a", event(1) + "\n\nnoise\n" + event(2).substr(0, 20) + '\n' + event(3) + '\n');
  append("empty", "");
  EXPECT_THAT(read({}), ElementsAre(event(1), event(3)));
  EXPECT_EQ(damaged_, 2U);
  append("a", std::string(5'000'000, '\0') + '\n' + event(4) + '\n');
  EXPECT_THAT(read({}), ElementsAre(event(1), event(3), event(4)));
  EXPECT_THAT(read({.limit = 2}), ElementsAre(event(3), event(4)));
}

TEST_F(AuditReader, FindsOneRun) {
  append("aa", event(1, "session_started") + '\n' + event(2) + '\n');
  append("bb", event(3) + '\n');
  EXPECT_EQ(latest_event(folder_, {.session = "aa"}), event(2));
  EXPECT_EQ(session_start(folder_, "aa"), event(1, "session_started"));
  EXPECT_EQ(session_start(folder_, "bb"), std::nullopt);
  EXPECT_EQ(latest_event(folder_, {.session = "cc"}), std::nullopt);
  EXPECT_EQ(latest_event(folder_ / "absent", {}), std::nullopt);
}

TEST(AuditEvent, TextInAFieldCannotPassForAnother) {
  const LoggedEvent event(
      R"({"v":1,"path":"/a,\"action\":\"allowed\\","profile":"action","action":"denied",)"
      R"("names":"A,B","list":["x]","y"],"status":403})");
  EXPECT_EQ(event.text("v"), "1");
  EXPECT_EQ(event.text("action"), "denied");
  EXPECT_EQ(event.text("path"), R"(/a,"action":"allowed\)");
  EXPECT_EQ(event.text("status"), "403");
  EXPECT_EQ(event.text("file"), "");
  EXPECT_THAT(event.texts("names"), ElementsAre("A", "B"));
  EXPECT_THAT(event.texts("list"), ElementsAre("x]", "y"));
}

TEST(AuditEvent, AnIdNamesItsRunAndNoOtherFile) {
  EXPECT_EQ(session_of("evt_0123456789ab_12"), "0123456789ab");
  for (const char* id : {"", "evt_", "evt_ab", "evt_ab_x", "evt_../a_1", "x_ab_1"})
    EXPECT_EQ(session_of(id), "") << id;
}

}  // namespace
}  // namespace stashbase::proxy::audit
