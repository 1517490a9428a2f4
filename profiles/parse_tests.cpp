#include "profiles/parse_tests.h"

#include <fmt/format.h>

#include <algorithm>

#include "policy/request.h"
#include "profiles/parse.h"
#include "profiles/parse_rules.h"
#include "profiles/spelling.h"

namespace stashbase::profiles {
namespace {

std::optional<std::string_view> text_in(const std::optional<Value>& value) {
  return value ? value->text() : std::nullopt;
}

// A test of a misspelt secret would expect a denial and pass for the wrong reason.
std::optional<std::size_t> secret_in(const Value& value, const Profile& profile) {
  const auto name = value.text();
  if (!name) return std::nullopt;
  std::vector<std::string_view> names;
  for (const Binding& secret : profile.secrets) {
    if (secret.name == *name) return names.size();
    names.emplace_back(secret.name);
  }
  const std::string hint = did_you_mean(*name, names);
  value.report("the profile has no such secret. " +
               (hint.empty() ? "Name one of its [secrets.NAME], or leave the key out." : hint));
  return std::nullopt;
}

Sample sample_in(Table& table) {
  Sample sample;
  if (const auto body = table.take("body")) {
    if (body->is_table()) {
      body->report(R"(a test's body is the text that is sent, as in '{"draft": true}'.)");
    } else {
      sample.body = body->text().value_or("");
    }
  }
  if (const auto headers = table.section("headers")) {
    for (const Value& header : headers->rest()) {
      if (!policy::is_token(header.name())) header.report_name("not the name of a header.");
      sample.headers.emplace_back(header.name(), header.text().value_or(""));
    }
  }
  const auto operation = table.take("operation");
  if (const auto text = text_in(operation); operation && text) {
    sample.operation = *text;
    if (const auto fault = fault_in_one_operation(*text); !fault.empty()) operation->report(fault);
  }
  const auto resource = table.take("resource");
  if (resource && !operation)
    resource->report_name("a resource belongs to an operation. Add operation = \"git:push\".");
  sample.resource = text_in(resource).value_or("");
  return sample;
}

PolicyTest test_in(const Value& value, Table& table, const Profile& profile) {
  PolicyTest test{
      .method = "POST", .path = "/", .sample = sample_in(table), .origin = value.origin()};
  const bool by_name = !test.sample.operation.empty();
  test.name = text_in(table.take("name")).value_or("");
  if (const auto secret = table.take("secret")) test.secret = secret_in(*secret, profile);
  const auto method = by_name ? table.take("method") : table.require("method", "\"GET\"");
  if (const auto text = text_in(method); method && text) {
    test.method = policy::uppered(*text);
    if (!policy::is_token(*text) || text->find_first_of("*|") != std::string_view::npos) {
      method->report("expected one HTTP method, such as \"GET\".");
    }
  }
  const auto host = table.require("host", "\"api.example.com\"");
  if (const auto text = text_in(host); host && text) {
    if (const auto authority = policy::parse_authority(*text, 443)) {
      test.authority = *authority;
    } else {
      host->report(
          "expected one host with an optional port, such as \"api.example.com\": no scheme, path "
          "or wildcard.");
    }
  }
  const auto path = by_name ? table.take("path") : table.require("path", "\"/v1/items\"");
  if (const auto text = text_in(path); path && text) {
    test.path = *text;
    test.sample.query = query_of(*text);
    if (policy::Request request; !text->starts_with('/') || !request.assign({}, "GET", *text)) {
      path->report("expected a path as a client sends it, such as \"/v1/items\": %20 for a space.");
    }
  }
  const auto [action, asks] = ruling_in(table, "expect");
  test.expect = action;
  test.expect_ask = asks;
  table.refuse_the_rest();
  return test;
}

}  // namespace

std::vector<PolicyTest> tests_in(const Value& list, const Profile& profile) {
  std::vector<PolicyTest> tests;
  for (const Value& value : list.tables()) {
    if (tests.size() == kMaxTests) {
      value.report(fmt::format("a file holds at most {} tests. Split it.", kMaxTests));
      break;
    }
    if (auto table = value.table()) tests.push_back(test_in(value, *table, profile));
  }
  return tests;
}

std::vector<PolicyTest> parse_test_file(std::string label, std::string_view text,
                                        const Profile& profile) {
  Document document(std::move(label), text);
  Table root = document.root();
  std::vector<PolicyTest> tests;
  if (const auto list = root.take("tests")) tests = tests_in(*list, profile);
  root.refuse({"policy_tests"}, "in a test file, each test starts with [[tests]]. Rename it.");
  root.refuse_the_rest();
  document.finish();
  return tests;
}

}  // namespace stashbase::profiles
