// bench_api SECONDS SIZE...: for each protocol a line with its name and, for a body of each size,
// the microseconds that its check adds to a decision. Tabs stand between them.

#include <fmt/format.h>

#include <chrono>
#include <functional>
#include <iostream>
#include <stdexcept>

#include "policy/api/conditions.h"
#include "policy/api/inspect.h"
#include "policy/decide.h"

namespace bench {
namespace {

using namespace stashbase::policy;

// A body grows by items, as real ones do. One long string would flatter every parser.
struct Body {
  std::string start;
  std::string item;  // "#" stands for its number
  std::string end;

  std::string of_size(std::size_t size) const {
    std::string text = start;
    for (int number = 0; !item.empty(); ++number) {
      std::string next = item;
      if (const std::size_t at = next.find('#'); at != std::string::npos) {
        next.replace(at, 1, std::to_string(number));
      }
      if (text.size() + next.size() + end.size() > size) break;
      text += next;
    }
    return text + end;
  }
};

struct Case {
  std::string title;
  std::string operation;  // empty: the rule has conditions on the body
  std::string host;
  std::string method;
  std::string path;
  std::vector<Header> headers;
  Body body;
};

Body json(const std::string& start, const std::string& end) {
  return {start + R"("items":[)", R"({"name":"item-#","count":12,"note":"a few plain words"},)",
          "{}]" + end};
}

Body push() {
  const std::string command =
      fmt::format("{:1<40} {:2<40} refs/heads/agent/fix{} report-status\n", "", "", '\0');
  return {fmt::format("{:04x}{}0000PACK", command.size() + 4, command), "packed bytes #", ""};
}

std::vector<Case> cases() {
  const Header is_json{"Content-Type", "application/json"};
  const Body object = json(R"({"draft":true,"count":3,)", "}");
  const Body graphql{
      R"({"variables":{"owner":"acme"},"query":"query($owner: String!) { repository(owner: $owner) {)",
      R"(\n  issue#: issue(number: 12) { title author { login } })", R"(} }"})"};
  return {
      {"JSON body", "", "api.example.test", "POST", "/pulls", {is_json}, object},
      {"GraphQL", "graphql:query.*", "api.example.test", "POST", "/graphql", {is_json}, graphql},
      {"MCP",
       "mcp:tools/call",
       "mcp.example.test",
       "POST",
       "/mcp",
       {is_json},
       json(
           R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"find","arguments":{)",
           "}}}")},
      {"AWS, query",
       "ec2:Describe*",
       "ec2.us-east-1.amazonaws.com",
       "POST",
       "/",
       {{"Content-Type", "application/x-www-form-urlencoded"}},
       {"Action=DescribeInstances&Version=2016-11-15", "&InstanceId.#=i-0123456789abcdef0", ""}},
      {"AWS, JSON",
       "dynamodb:Query",
       "dynamodb.us-east-1.amazonaws.com",
       "POST",
       "/",
       {{"Content-Type", "application/x-amz-json-1.0"},
        {"X-Amz-Target", "DynamoDB_20120810.Query"}},
       json(R"({"TableName":"orders",)", "}")},
      {"AWS, S3",
       "s3:PutObject",
       "scratch.s3.us-east-1.amazonaws.com",
       "PUT",
       "/notes/today.json",
       {is_json},
       object},
      {"Azure",
       "azure:*",
       "management.azure.com",
       "PUT",
       "/subscriptions/1/resourceGroups/shop/providers/Microsoft.Compute/disks/data",
       {is_json},
       object},
      {"Google Cloud",
       "gcloud:*",
       "logging.googleapis.com",
       "POST",
       "/v2/entries:list",
       {is_json},
       object},
      {"GitHub, REST",
       "github:POST",
       "api.github.com",
       "POST",
       "/repos/acme/shop/issues",
       {is_json},
       object},
      {"Kubernetes",
       "kubernetes:create:*",
       "cluster.example.test",
       "POST",
       "/api/v1/namespaces/shop/configmaps",
       {is_json},
       object},
      {"git push",
       "git:push",
       "git.example.test",
       "POST",
       "/shop.git/git-receive-pack",
       {{"Content-Type", "application/x-git-receive-pack-request"}},
       push()},
  };
}

Policy policy_for(const Case& one, bool checked) {
  Rule rule{.action = Action::kAllow, .hosts = {HostPattern::parse(one.host)}};
  auto terms = std::make_shared<Terms>();
  if (one.operation.empty()) {
    terms->body = std::make_shared<Conditions>(Conditions{
        .all = {{.field = "count", .kind = Condition::Kind::kRange, .max = std::int64_t{9}},
                {.field = "draft", .values = {true}}},
        .allow_fields = std::vector<std::string>{"items"}});
  } else {
    terms->operations = {one.operation};
  }
  if (checked) rule.terms = terms;
  return Policy({.network = {rule}});
}

// The median of some batches, each long enough for the clock.
double microseconds(const std::function<void()>& work, double seconds) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t kBatches = 5;
  std::vector<double> means;
  while (means.size() < kBatches) {
    const Clock::time_point start = Clock::now();
    std::chrono::duration<double> spent{};
    int runs = 0;
    for (; runs == 0 || spent.count() < seconds / kBatches; ++runs) {
      work();
      spent = Clock::now() - start;
    }
    means.push_back(spent.count() * 1e6 / runs);
  }
  std::ranges::sort(means);
  return means[kBatches / 2];
}

double cost_of(const Case& one, std::size_t size, double seconds, bool checked) {
  const Policy policy = policy_for(one, checked);
  const std::string body = one.body.of_size(size);
  std::vector<Header> headers = one.headers;
  headers.insert(headers.end(), {{"Host", one.host}, {"User-Agent", "bench"}, {"Accept", "*/*"}});
  Request request;
  request.assign({one.host, 443}, one.method, one.path);
  return microseconds(
      [&] {
        const Inspection inspection(policy, request);
        if (inspection.needed()) inspection.read({request, {}, headers, body}, request.facts);
        const Decision decision = decide(policy, request);
        if (!decision.allowed()) throw std::runtime_error(describe(decision, request));
      },
      seconds);
}

}  // namespace
}  // namespace bench

int main(int count, char** arguments) try {
  if (count < 3) throw std::runtime_error("usage: bench_api SECONDS SIZE...");
  const double seconds = std::stod(arguments[1]);
  for (const bench::Case& one : bench::cases()) {
    std::cout << one.title;
    const double plain = bench::cost_of(one, 0, seconds / 10, false);
    for (int i = 2; i < count; ++i) {
      std::cout << '\t' << bench::cost_of(one, std::stoul(arguments[i]), seconds, true) - plain;
    }
    std::cout << '\n';
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
