#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "policy/decide.h"
#include "profiles/parse.h"
#include "profiles/parse_tests.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
using policy::printable;
using policy::shell_quoted;
using profiles::PolicyTest;
using profiles::Profile;

constexpr std::string_view kDefaultTestFile = ".stashbase/agent-policy-tests.toml";

std::vector<PolicyTest> tests_of(const Profile& profile, const std::optional<std::string>& named,
                                 const profiles::Folders& folders) {
  std::vector<PolicyTest> tests = profile.tests;
  if (!named && !tests.empty()) return tests;
  const fs::path file = folders.absolute(named.value_or(std::string(kDefaultTestFile)));
  std::error_code error;
  if (fs::symlink_status(file, error).type() == fs::file_type::not_found) {
    if (!named) return tests;
    throw std::runtime_error(
        fmt::format("there is no test file {}. Check its path.", printable(*named)));
  }
  const profiles::ProfileText text = profiles::find_profile({.policy_file = file}, folders);
  for (PolicyTest& test :
       profiles::parse_test_file(profiles::label_of(text, folders), text.text, profile)) {
    tests.push_back(std::move(test));
  }
  return tests;
}

struct Outcome {
  Outcome(const PolicyTest& asked, const policy::Policy& policy) : test(&asked) {
    policy::Request request;
    request.assign(asked.authority, asked.method, asked.path);
    if (asked.secret) {
      request.secrets = {*asked.secret};
      secret = policy.secrets()[*asked.secret].name;
    }
    try {
      asked.sample.read_into(request, policy);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(
          fmt::format("{}: {}", printable(asked.origin.to_string()), error.what()));
    }
    const policy::Decision decision = policy::decide(policy, request);
    decided = word_for(decision.allowed() ? policy::Action::kAllow : policy::Action::kDeny,
                       decision.asks());
    reason = decision.asks() ? "ask" : policy::code_of(decision.verdict);
    message = policy::describe(decision, request);
    path = printable(request.path);
  }

  std::string_view expected() const { return word_for(test->expect, test->expect_ask); }
  bool passed() const { return decided == expected(); }
  std::string name() const {
    if (!test->name.empty()) return printable(test->name);
    const policy::Operation asked{test->sample.operation, test->sample.resource};
    return fmt::format("{} {}{}{}{}", test->method, test->authority.to_string(), path,
                       asked.name.empty() ? "" : " (" + printable(asked.to_string()) + ")",
                       secret.empty() ? "" : " with " + secret);
  }

  const PolicyTest* test;
  std::string_view decided;
  std::string_view reason;
  std::string message;
  std::string secret;
  std::string path;  // without the query, which may hold a key
};

std::string to_text(const Outcome& outcome, const Arguments& arguments) {
  if (outcome.passed()) return fmt::format("{} {}\n", styled(Style::kGood, "pass"), outcome.name());
  const PolicyTest& test = *outcome.test;
  std::string explain = "stashbase agent explain --verbose";
  for (const char* option : {"--profile", "--profile-source", "--policy-file"}) {
    if (const auto value = arguments.value(option))
      explain += fmt::format(" {} {}", option, shell_quoted(*value));
  }
  explain +=
      fmt::format(" --host {} --method {} --path {}{}", shell_quoted(test.authority.to_string()),
                  shell_quoted(test.method), shell_quoted(outcome.path),
                  outcome.secret.empty() ? "" : " --secret " + outcome.secret);
  const profiles::Sample& sample = test.sample;
  const auto add = [&](std::string_view option, const std::string& value) {
    if (!value.empty()) explain += fmt::format(" {} {}", option, shell_quoted(value));
  };
  add("--operation", sample.operation);
  add("--resource", sample.resource);
  // These may hold a key, as the query may.
  const bool has_more = !sample.body.empty() || !sample.headers.empty();
  if (has_more) explain += " # and the test's --body and --header";
  return fmt::format("{} {}\n     {} expects {}, but {} [{}]\n     For every rule tried: {}\n",
                     styled(Style::kBad, "FAIL"), outcome.name(),
                     printable(test.origin.to_string()), outcome.expected(), outcome.message,
                     outcome.reason, printable(explain));
}

json::value to_json(const Outcome& outcome) {
  const PolicyTest& test = *outcome.test;
  return {{"name", outcome.name()},
          {"passed", outcome.passed()},
          {"expect", outcome.expected()},
          {"decision", outcome.decided},
          {"reason", outcome.reason},
          {"message", outcome.message},
          {"file", printable(test.origin.file)},
          {"line", test.origin.line}};
}

int run_tests(const Arguments& arguments) {
  const auto folders = profiles::Folders::from_environment();
  const Profile profile = profiles::load_profile(selected_profile(arguments), folders);
  const std::vector<PolicyTest> tests = tests_of(profile, arguments.value("--test-file"), folders);
  const policy::Policy policy(profile.rules);
  const bool as_json = arguments.has("--json");
  std::string text;
  json::array results;
  std::size_t failed = 0;
  for (const PolicyTest& test : tests) {
    const Outcome outcome(test, policy);
    if (!outcome.passed()) ++failed;
    if (as_json) {
      results.push_back(to_json(outcome));
    } else {
      text += to_text(outcome, arguments);
    }
  }
  const bool ok = failed == 0 && !tests.empty();
  if (as_json) {
    json::object result = {{"ok", ok}, {"passed", tests.size() - failed}, {"failed", failed}};
    result["tests"] = std::move(results);
    print(json::serialize(result) + '\n');
  } else if (!tests.empty()) {
    print(fmt::format("{}{} passed, {} failed\n", text, tests.size() - failed, failed));
  }
  if (tests.empty()) {
    report_error(fmt::format(
        "there are no tests for the profile {}. Add [[policy_tests]] to it, or [[tests]] to {}.",
        printable(profile.name),
        printable(arguments.value("--test-file").value_or(std::string(kDefaultTestFile)))));
  }
  return ok ? 0 : 1;
}

}  // namespace

Command policy_test_command() {
  return {
      .name = "agent policy test",
      .summary = "Check that a profile allows and denies what its tests expect",
      .options =
          with_profile_options({{"--test-file", "FILE", "Run the [[tests]] of this file too"}}),
      .examples = {{"Run a profile's [[policy_tests]]", "stashbase agent policy test --profile ci"},
                   {"Hold it to your team's tests",
                    "stashbase agent policy test --profile ci --test-file team-tests.toml"}},
      .run = run_tests,
  };
}

}  // namespace stashbase::cli
